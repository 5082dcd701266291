import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Context } from '#server/context.ts';
import { jobs } from '#server/db/schema/jobs.ts';
import { loadJobs } from './load-jobs.ts';

const BATCH_SIZE = 250;

/** Every matching job, for an export. The ids are fixed first, so work done meanwhile neither doubles nor drops a row. */
export function* jobBatches(
  context: Context,
  where: SQL | undefined,
  orderBy: SQLWrapper[],
  options?: { withPhotos: boolean },
) {
  const query = context.db
    .select({ id: jobs.id })
    .from(jobs)
    .where(where)
    .orderBy(sql.join(orderBy, sql`, `))
    .toSQL();
  const ids = context.db.$client
    .prepare<unknown[], number>(query.sql)
    .pluck()
    .all(...query.params);
  for (let start = 0; start < ids.length; start += BATCH_SIZE)
    yield loadJobs(context, ids.slice(start, start + BATCH_SIZE), options);
}
