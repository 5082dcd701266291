import { and, eq } from 'drizzle-orm';
import { prepared, type Db } from '#server/db/connection.ts';
import { inJsonList } from '#server/db/in-json-list.ts';
import { lateExtras } from '#server/db/schema/extras.ts';

const { jobId, uuid, feeId, name, quantity, addedById } = lateExtras;

const selectWaiting = prepared((db) =>
  db
    .select({ jobId, extra: { uuid, feeId, name, quantity, addedById } })
    .from(lateExtras)
    .where(and(inJsonList(jobId, 'ids'), eq(lateExtras.status, 'waiting')))
    .orderBy(lateExtras.id)
    .prepare(),
);

/** Reads what waits for the office on many jobs at once, and gives the function that answers for one of them. */
export function lateExtrasFor(db: Db, jobIds: number[]) {
  const byJob = Map.groupBy(selectWaiting(db).all({ ids: JSON.stringify(jobIds) }), (row) => row.jobId);
  return (id: number) => byJob.get(id)?.map(({ extra }) => extra);
}
