import type { SQL, SQLWrapper } from 'drizzle-orm';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { jobIdsIn, loadJobs } from './load-jobs.ts';

const BATCH_SIZE = 250;

/** Every matching id, for an export. They are fixed first, so work done meanwhile neither doubles nor drops a row. */
export function* jobIdBatches(db: Db, where: SQL | undefined, orderBy: SQLWrapper[]) {
  const ids = jobIdsIn(db, where, orderBy, { limit: Number.MAX_SAFE_INTEGER, offset: 0 });
  for (let start = 0; start < ids.length; start += BATCH_SIZE) yield ids.slice(start, start + BATCH_SIZE);
}

export function* jobBatches(
  context: Context,
  where: SQL | undefined,
  orderBy: SQLWrapper[],
  options?: { withPhotos: boolean },
) {
  for (const ids of jobIdBatches(context.db, where, orderBy)) yield loadJobs(context, ids, options);
}
