import { collections, setAsideReports, withdrawnPhotos } from '#server/db/schema/field-work.ts';
import type { Feature } from '#server/feature.ts';
import { extraFollowUpsCheck } from './checks.ts';
import { fieldWorkRoutes } from './routes.ts';

export { applyTicket, applyWork, takeTicketOff } from './apply-work.ts';
export { wasEverAssigned } from './assignments.ts';
export { collectionsOf, correctCollection, enterHandedIn, placeLostCollections } from './collections.ts';
export { collectsOnAnyJob, driverJobs, isOnPhone } from './driver-jobs.ts';
export { fillBlanks } from './fill-blanks.ts';
export { followFieldWork } from './follow-job.ts';
export { bookFollowUp, describeFollowUp } from './follow-ups.ts';
export { judgeTicket } from './judge-work.ts';
export { actionsOf, openConflictOf, worksOf } from './keep-for-office.ts';
export { readTicket } from './read-work.ts';
export { findWorkedJob, keepLateWork, receiveWork } from './receive-work.ts';
export {
  actsOn,
  covers,
  outcomeOf,
  reportsIn,
  reportsOnJob,
  reportsSetAside,
  setAside,
  type SignedReport,
} from './reports.ts';
export { columnsAsTold, differsFromTold, jobWhen } from './told.ts';

export const fieldWorkFeature = {
  routes: fieldWorkRoutes,
  tables: [
    { table: setAsideReports, isArchived: true },
    { table: collections, isArchived: true },
    { table: withdrawnPhotos, isArchived: false },
  ],
  checks: [extraFollowUpsCheck],
} satisfies Feature;
