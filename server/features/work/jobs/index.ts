import { extras } from '#server/db/schema/extras.ts';
import { jobAssignments, jobFacts, jobs } from '#server/db/schema/jobs.ts';
import type { Feature } from '#server/feature.ts';
import { jobChecks } from './checks.ts';
import { hasOpenJobs, mergeJobs, mergeJobSites } from './follow-records.ts';
import { jobRoutes } from './routes.ts';
import { staleCopyChecks } from './stale-copies.ts';

export { askedColumns, bookingColumns, bookJob } from './booking.ts';
export { holdAgainst, holdsOfJobs } from './hold.ts';
export { followSitePo } from './site-po.ts';
export { chargeFactsFor } from './charge-facts.ts';
export { countJobsWhere, daysFromToday, jobCheckDefaults, jobSubjects } from './checks.ts';
export { boxesAheadOf, expectedBoxes, jobMoveColumns } from './expected-boxes.ts';
export { containersAtSites } from './expected-containers.ts';
export { canSeeJob, findJob, requireJob, requireUnlocked } from './find-job.ts';
export {
  followDumpSite,
  readdressOpenJobs,
  reindexJobsOfCustomer,
  reindexJobsOfDriver,
  unassignOpenJobs,
} from './follow-records.ts';
export { boxFor, boxMaterialId, hauledMaterialId, materialsFor, materialsOf } from './job-materials.ts';
export { jobView } from './job-view.ts';
export { listedJobBatches, scheduledBetween, servedDuring } from './list-jobs.ts';
export {
  jobBatches,
  jobIdBatches,
  jobIdsIn,
  jobList,
  loadJobDetails,
  loadJobs,
  photosOfJobs,
  showJob,
} from './load-jobs.ts';
export { isOwnCompletion, wasAtDesk } from './own-desk.ts';
export { dumpColumnsOfMove, dumpOfMove, namedDropOff } from './planned-dump.ts';
export { priceFor, pricingColumns, zipOfJob } from './pricing-columns.ts';
export { reindexJobs, searchedJobId, unindexJob } from './search-index.ts';
export { matchesTyped, nearestMatches, typedJobFirst } from './search-jobs.ts';
export { statusColumns, whenItHappened } from './status-columns.ts';
export { givesService, tripsOf } from './trips.ts';
export { insertJob, saveJob, touchJob, type JobColumns } from './store-job.ts';

export const jobsFeature = {
  routes: jobRoutes,
  tables: [
    {
      table: jobs,
      isArchived: true,
      customer: {
        customerColumns: [jobs.customerId],
        siteColumns: [jobs.siteId, jobs.destinationSiteId],
        merge: mergeJobs,
        mergeSites: mergeJobSites,
        blocksDelete: { error: 'customer_has_open_jobs', when: hasOpenJobs },
        blocksUndo: { unless: 'other.import_id is @importId' },
      },
    },
    { table: jobFacts, isArchived: true },
    { table: extras, isArchived: true },
    { table: jobAssignments, isArchived: true },
  ],
  checks: [...jobChecks, ...staleCopyChecks],
} satisfies Feature;
