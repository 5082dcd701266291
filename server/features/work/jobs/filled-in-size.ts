// A size that Hauldesk fills in is a forecast, and the box may change before the job is done. The event that saves
// such a size has it as `filledInSize`, which tells it from one that a person chose.
import { and, desc, eq, sql } from 'drizzle-orm';
import { matchingBox, sizeToEmpty, sizeToTakeAway } from '#shared/rules/work/container-ledger.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { events } from '#server/db/schema/system.ts';
import { expectedBoxes } from './expected-boxes.ts';
import { findJob } from './find-job.ts';

type SizeField = 'pickupSize' | 'dumpsterSize';

const newestChanges = prepared((db) =>
  db
    .select({ after: events.after })
    .from(events)
    .where(and(eq(events.entity, 'job'), eq(events.entityId, sql.placeholder('id'))))
    .orderBy(desc(events.id))
    .prepare(),
);

function isFilledIn(db: Db, job: JobRow, field: SizeField): boolean {
  const changes = newestChanges(db).all({ id: job.id });
  if (changes.find(({ after }) => after && field in after)?.after?.filledInSize === job[field]) return true;
  // A follow-up has the sizes of its dry run.
  const dryRun = job.followUpOfJobId ? findJob(db, job.followUpOfJobId) : undefined;
  return dryRun?.[field] === job[field] && isFilledIn(db, dryRun, field);
}

function fittedSize(db: Db, job: JobRow) {
  const [wanted, boxes] = [{ ...job, size: job.dumpsterSize }, expectedBoxes(db, job)];
  if (job.type === 'exchange') return sizeToTakeAway(wanted, boxes);
  return matchingBox(wanted, boxes) ? job.dumpsterSize : (sizeToEmpty(wanted, boxes) ?? job.dumpsterSize);
}

/** Fits a size that nobody chose to the box that is there, as its job is completed. */
export function sizeOnCompletion(db: Db, job: JobRow, before: JobRow) {
  if (job.type !== 'exchange' && job.type !== 'dump-and-return') return {};
  const field = job.type === 'exchange' ? 'pickupSize' : 'dumpsterSize';
  const size = fittedSize(db, job);
  if (size === job[field]) return {};

  const isChosen = job[field] !== null && (job[field] !== before[field] || !isFilledIn(db, before, field));
  // An earlier job that a phone has yet to send may have brought the box that was meant.
  if (isChosen || size !== fittedSize(db, { ...job, completedAt: null })) return {};
  return { [field]: size, filledInSize: size };
}
