import { count, eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { alias } from 'drizzle-orm/sqlite-core';
import { AppError } from '#shared/errors.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import type { Photo } from '#shared/schemas/work/photos.ts';
import { weightRule } from '#shared/values/job-kinds.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { inJsonList } from '#server/db/in-json-list.ts';
import { documents } from '#server/db/schema/billing.ts';
import { customers, sites } from '#server/db/schema/customers.ts';
import { jobFacts, jobs, type JobRow } from '#server/db/schema/jobs.ts';
import { photos } from '#server/db/schema/photos.ts';
import { series } from '#server/db/schema/series.ts';
import { users } from '#server/db/schema/users.ts';
import { factsOfJob, wholeJob } from '#server/db/select-jobs.ts';
import { prepareWide } from '#server/db/wide-select.ts';
import { materialsById } from '#server/features/records/materials/index.ts';
import { EVERY_ROW, type List, type Window } from '#server/http/paging.ts';
import { inBatches } from '#server/in-batches.ts';
import { chargeFactsFor } from './charge-facts.ts';
import { expectedNumbersFor } from './expected-containers.ts';
import { markHeldJobs } from './hold.ts';
import { materialsFor } from './job-materials.ts';
import { jobView, type JobDetails } from './job-view.ts';
import { lateExtrasFor } from './late-extras.ts';
import { prepaidCentsByJob } from './prepaid.ts';

const reconcilers = alias(users, 'reconcilers');

const statements = prepared((db) => ({
  details: prepareWide(
    db
      .select({
        job: wholeJob,
        customer: {
          id: customers.id,
          name: customers.name,
          phone: customers.phone,
          email: customers.email,
          billingAddress: customers.billingAddress,
        },
        site: {
          id: sites.id,
          siteName: sites.siteName,
          contactName: sites.contactName,
          contactPhone: sites.contactPhone,
          notes: sites.notes,
          address: sites.address,
          deletedAt: sites.deletedAt,
        },
        driver: { id: users.id, name: users.name, username: users.username },
        series: { frequency: series.frequency, endDate: series.endDate, customDays: series.customDays },
        reconcilerName: reconcilers.name,
      })
      .from(jobs)
      .leftJoin(jobFacts, factsOfJob)
      .leftJoin(customers, eq(customers.id, jobs.customerId))
      .leftJoin(sites, eq(sites.id, jobs.siteId))
      .leftJoin(users, eq(users.id, jobs.assignedDriverId))
      .leftJoin(series, eq(series.id, jobs.seriesId))
      .leftJoin(reconcilers, eq(reconcilers.id, jobs.reconciledById))
      .where(inJsonList(jobs.id, 'ids')),
  ),
  photos: prepareWide(
    db
      .select({
        jobId: photos.jobId,
        id: photos.id,
        step: photos.step,
        timestamp: photos.takenAt,
        driver: users.name,
        gpsLocation: photos.gpsLocation,
        externalUrl: photos.externalUrl,
      })
      .from(photos)
      .leftJoin(users, eq(users.id, photos.userId))
      .where(inJsonList(photos.jobId, 'jobIds'))
      .orderBy(photos.takenAt, photos.id),
  ),
  documents: db
    .select({ id: documents.id })
    .from(documents)
    .where(eq(documents.jobId, sql.placeholder('jobId')))
    .prepare(),
}));

/** In the order of `ids`. */
export function loadJobDetails(db: Db, ids: number[]): JobDetails[] {
  const rows = new Map(
    statements(db)
      .details.all({ ids: JSON.stringify(ids) })
      .map((row) => [row.job.id, row]),
  );
  const jobRows = [...rows.values()].map((row) => row.job);
  const factsOf = chargeFactsFor(db, jobRows);
  const namesOf = materialNamer(db, jobRows);
  const lateExtrasOf = lateExtrasFor(db, ids);
  const prepaid = prepaidCentsByJob(db, ids);
  const expectedNumbersOf = expectedNumbersFor(db, jobRows);
  return ids.flatMap((jobId) => {
    const row = rows.get(jobId);
    if (!row) return [];
    const attached = row.job.documentCount > 0 ? statements(db).documents.all({ jobId }) : [];
    // Not a spread: V8 is slow to add keys after one, and this runs for every job of every list.
    return Object.assign(row, namesOf(row.job), {
      documentIds: attached.map(({ id }) => id),
      chargeFacts: factsOf(row.job),
      lateExtras: lateExtrasOf(jobId),
      prepaidCents: prepaid.get(jobId),
      containersOnSite: expectedNumbersOf(row.job),
    });
  });
}

function materialNamer(db: Db, jobRows: JobRow[]) {
  const materials = materialsById(db);
  if (materials.size === 0) return () => ({ material: null, loadMaterial: null });

  const materialsOf = materialsFor(db, jobRows);
  const nameOf = (id: number | null) => materials.get(id ?? 0)?.name ?? null;
  return (job: JobRow) => {
    const { materialId, loadMaterialId } = materialsOf(job);
    return {
      material: nameOf(materialId),
      loadMaterial: loadMaterialId === materialId ? null : nameOf(loadMaterialId),
      suggestedDumpSiteId: weightRule(job.type) === 'required' ? materials.get(loadMaterialId ?? 0)?.dumpSiteId : null,
    };
  };
}

export function photosOfJobs(db: Db, jobIds: number[]) {
  const byJob = new Map<number, Photo[]>(jobIds.map((jobId) => [jobId, []]));
  for (const row of statements(db).photos.all({ jobIds: JSON.stringify(jobIds) })) {
    const { id, step, timestamp, driver, gpsLocation, externalUrl } = row;
    const url = externalUrl ?? `/api/photos/${id}`;
    const thumbnailUrl = externalUrl ?? `${url}/thumbnail`;
    byJob.get(row.jobId)?.push({ id, step, timestamp, driver, gpsLocation, url, thumbnailUrl });
  }
  return byJob;
}

/** The records of jobs that the actor is already known to be allowed to see, in the order of `ids`. */
export function loadJobs(context: Context, ids: number[], { withPhotos = false } = {}): Job[] {
  const { db, actor } = context;
  const records = loadJobDetails(db, ids).map((details) => jobView(actor, details));
  markHeldJobs(context, records);
  if (withPhotos) {
    const photosByJob = photosOfJobs(db, ids);
    for (const job of records) job.photos = photosByJob.get(job.id) ?? [];
  }
  return records;
}

/** One job's record, with its photos. */
export function showJob(context: Context, { id }: { id: number }) {
  const [job] = loadJobs(context, [id], { withPhotos: true });
  if (!job) throw new AppError('job_not_found');
  return job;
}

export function jobIdsIn(db: Db, where: SQL | undefined, orderBy: SQLWrapper[], { limit, offset }: Window) {
  const page = db
    .select({ id: jobs.id })
    .from(jobs)
    .where(where)
    .orderBy(sql.join(orderBy, sql`, `))
    .limit(limit)
    .offset(offset);
  return page.values().map(([id]) => Number(id));
}

/** Any list of jobs: the page's ids come from an index, and only those rows are loaded. */
export function jobList(
  context: Context,
  where: SQL | undefined,
  orderBy: SQLWrapper[],
  options?: { withPhotos: boolean },
): List<Job> {
  const { db } = context;
  return {
    rows: (window) => loadJobs(context, jobIdsIn(db, where, orderBy, window), options),
    count: () => db.select({ total: count() }).from(jobs).where(where).get()?.total ?? 0,
  };
}

/** Every matching id, for an export. They are fixed first, so work done meanwhile neither doubles nor drops a row. */
export function* jobIdBatches(db: Db, where: SQL | undefined, orderBy: SQLWrapper[]) {
  yield* inBatches(jobIdsIn(db, where, orderBy, EVERY_ROW), (ids) => ids);
}

export function* jobBatches(
  context: Context,
  where: SQL | undefined,
  orderBy: SQLWrapper[],
  options?: { withPhotos: boolean },
) {
  for (const ids of jobIdBatches(context.db, where, orderBy)) yield loadJobs(context, ids, options);
}
