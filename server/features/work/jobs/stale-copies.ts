// Text that was copied into open jobs from a site or a dump site, where it no longer follows corrections.
import { and, eq, isNotNull, isNull, lte, or, sql } from 'drizzle-orm';
import { z } from 'zod';
import { withoutSiteNotes } from '#shared/rules/work/job-notes.ts';
import { damageCheck } from '#server/checks.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { dumpSites } from '#server/db/schema/dump-sites.ts';
import { isOpenJob, jobFacts, jobs } from '#server/db/schema/jobs.ts';
import { series } from '#server/db/schema/series.ts';
import { factsOfJob, selectJobs, wholeJob } from '#server/db/select-jobs.ts';
import { storedValue } from '#server/db/stored-values.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { jobSubjects } from './checks.ts';
import { saveJob } from './store-job.ts';

/** Noted by the upgrade from 1.0.0, the only release that copied them. */
const lastWithCopiedNotes = storedValue('lastWithCopiedNotes', z.object({ jobId: z.int(), seriesId: z.int() }));

/** What a customer's sites have in their notes, and whatever they had before a correction. */
function siteNotesEver(db: Db, customerId: number) {
  const rows = db.all<{ notes: string | null }>(sql`
    select notes from sites where customer_id = ${customerId}
    union select before ->> 'notes' from events
      where entity = 'customer' and entity_id = ${customerId} and kind = 'site-updated'`);
  return rows.flatMap(({ notes }) => notes ?? []);
}

/** A job that was given to another customer kept the first one's gate code. */
function formerCustomerIds(db: Db, jobId: number) {
  const rows = db.all<{ id: number | null }>(sql`
    select before ->> 'customerId' as id from events where entity = 'job' and entity_id = ${jobId}`);
  return rows.flatMap(({ id }) => id ?? []);
}

/** The open jobs and running series whose notes begin with a site's, each with the notes that are its own. */
function copiedSiteNotes(db: Db) {
  const known = new Map<number, string[]>();
  function ownNotes(notes: string | null | undefined, customerIds: (number | null)[]) {
    const siteNotes = customerIds
      .filter((id) => id !== null)
      .flatMap((id) => known.get(id) ?? known.set(id, siteNotesEver(db, id)).get(id) ?? []);
    return (notes && withoutSiteNotes(notes, siteNotes)) || null;
  }

  const last = lastWithCopiedNotes.read(db);
  const openJobs = selectJobs(db)
    .where(and(isOpenJob, isNotNull(jobs.notes), or(lte(jobs.id, last.jobId), lte(jobs.seriesId, last.seriesId))))
    .all()
    .map((job) => ({ job, customerIds: [job.customerId, ...formerCustomerIds(db, job.id)] }));
  const running = db
    .select()
    .from(series)
    .where(and(isNull(series.stoppedAt), lte(series.id, last.seriesId)))
    .all();
  const bySeries = Map.groupBy(openJobs, ({ job }) => job.seriesId);
  const customersOf = (seriesId: number) => bySeries.get(seriesId)?.flatMap(({ customerIds }) => customerIds) ?? [];
  return {
    inJobs: openJobs
      .map(({ job, customerIds }) => ({ job, notes: ownNotes(job.notes, customerIds) }))
      .filter(({ job, notes }) => notes !== job.notes),
    inSeries: running
      .map((row) => ({ row, notes: ownNotes(row.template.notes, [row.customerId, ...customersOf(row.id)]) }))
      .filter(({ row, notes }) => notes !== (row.template.notes ?? null)),
  };
}

function removeCopiedSiteNotes(context: Context) {
  const { inJobs, inSeries } = copiedSiteNotes(context.db);
  for (const { job, notes } of inJobs) saveJob(context, job, { notes });
  for (const { row, notes } of inSeries) {
    const [before, after] = [{ template: row.template }, { template: { ...row.template, notes } }];
    context.db.update(series).set(after).where(eq(series.id, row.id)).run();
    recordEvent(context, { entity: 'series', entityId: row.id, kind: 'updated', before, after });
  }
}

/** Only where the job's address is one that its dump site once had: any other was typed on purpose. */
function oldDumpAddresses(db: Db) {
  const wasItsAddress = sql`exists (select 1 from events where entity = 'dump-site' and entity_id = ${dumpSites.id}
    and before ->> 'address' = ${jobs.dropOffAddress} and ${jobs.dropOffAddress} is not ${dumpSites.address})`;
  return db
    .select({ job: wholeJob, address: dumpSites.address })
    .from(jobs)
    .leftJoin(jobFacts, factsOfJob)
    .innerJoin(dumpSites, eq(dumpSites.id, jobs.dropOffSiteId))
    .where(and(isOpenJob, wasItsAddress))
    .all();
}

export const staleCopyChecks = [
  damageCheck({
    id: 'copiedSiteNotes',
    link: '/jobs?status=scheduled&sort=date-asc',
    symptoms: /\bgate\b|\bnotes?\b|porton|\bnotas?\b/,
    find: ({ db }) => jobSubjects(copiedSiteNotes(db).inJobs.map(({ job }) => job)),
    repair: removeCopiedSiteNotes,
  }),
  damageCheck({
    id: 'oldDumpAddresses',
    link: '/jobs?status=scheduled&sort=date-asc',
    symptoms: /wrong address|dump site|direccion equivocada|vertedero/,
    find: ({ db }) => jobSubjects(oldDumpAddresses(db).map(({ job }) => job)),
    repair(context) {
      for (const { job, address } of oldDumpAddresses(context.db)) saveJob(context, job, { dropOffAddress: address });
    },
  }),
];
