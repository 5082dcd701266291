import type { SQL, SQLWrapper } from 'drizzle-orm';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { EVERY_ROW } from '#server/http/paging.ts';
import { inBatches } from '#server/in-batches.ts';
import { jobIdsIn, loadJobs } from './load-jobs.ts';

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
