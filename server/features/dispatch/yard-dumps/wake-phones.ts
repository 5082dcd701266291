import { and, eq } from 'drizzle-orm';
import { jobs } from '#server/db/schema/jobs.ts';
import { isWaitingInYard, yardDumps } from '#server/db/schema/yard-dumps.ts';
import { dayChanges } from '#server/features/dispatch/stop-news/index.ts';
import type { Services } from '#server/services.ts';

/** A job's events wake the phone of the driver who hauled it, but not that of the one who is to dump it. */
export function wakeForYardDumps({ db, live, stopping }: Services) {
  const { jobId, driverId, day, routePosition, plannedDumpId } = yardDumps;
  const selectWaiting = db
    .select({ jobId, driverId, day, routePosition, plannedDumpId, version: jobs.version })
    .from(yardDumps)
    .crossJoin(jobs)
    .where(and(isWaitingInYard, eq(jobs.id, jobId)))
    .prepare();
  const readWaiting = () => new Map(selectWaiting.all().map((row) => [JSON.stringify(row), row.driverId]));

  let waiting = readWaiting();
  const unsubscribe = live.subscribe(({ topics }) => {
    if (!topics.includes('jobs')) return;
    const before = waiting;
    waiting = readWaiting();
    const changed = [...before, ...waiting].filter(([state]) => !before.has(state) || !waiting.has(state));
    for (const id of new Set(changed.map(([, each]) => each))) if (id) dayChanges(db).emit(String(id));
  });
  stopping.addEventListener('abort', unsubscribe);
}
