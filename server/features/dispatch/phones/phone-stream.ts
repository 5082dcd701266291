import { eq } from 'drizzle-orm';
import { HEARTBEAT_MS, phoneSignals } from '#shared/rules/dispatch/phone-pace.ts';
import { conflicts } from '#server/db/schema/conflicts.ts';
import { jobs } from '#server/db/schema/jobs.ts';
import { dayChanges } from '#server/features/dispatch/stop-news/index.ts';
import { eventStream } from '#server/http/event-stream.ts';
import type { Call } from '#server/http/route.ts';
import type { Services } from '#server/services.ts';

export function phoneStream(call: Call) {
  const { services, context } = call;
  return eventStream(call, {
    // Not a comment, which a browser would keep from the app.
    heartbeat: { text: `data: ${phoneSignals.heartbeat}`, everyMs: HEARTBEAT_MS },
    listen({ send, checkSession }) {
      const changes = dayChanges(services.db);
      const name = String(context.actor.id);
      function onChanged(isOwnWork?: boolean) {
        // The phone that sent the work loads its day anyway. A second phone, or a desk of their own, is another matter.
        const isFromHere = isOwnWork && context.actor.role === 'driver' && changes.listenerCount(name) === 1;
        if (!isFromHere) send(phoneSignals.changed);
      }
      changes.on(name, onChanged);
      // A phone that has just been shut out must not go on looking connected.
      const unsubscribe = services.live.subscribe(({ topics }) => topics.includes('users') && checkSession());
      return () => {
        changes.off(name, onChanged);
        unsubscribe();
      };
    },
  });
}

/** Late work that arrives or is decided shows on its driver's phone and on that of the job's, and need not touch a job. */
export function wakeForLateWork({ db, live, stopping }: Services) {
  const selectWaiting = db
    .select({ id: conflicts.id, driverId: conflicts.driverId, assignedDriverId: jobs.assignedDriverId })
    .from(conflicts)
    .leftJoin(jobs, eq(jobs.id, conflicts.jobId))
    .where(eq(conflicts.status, 'open'))
    .prepare();
  const readWaiting = () => new Map(selectWaiting.all().map((row) => [row.id, row]));

  let waiting = readWaiting();
  const unsubscribe = live.subscribe(({ topics }) => {
    if (!topics.includes('conflicts')) return;
    const before = waiting;
    waiting = readWaiting();
    for (const [id, { driverId, assignedDriverId }] of new Map([...before, ...waiting])) {
      if (before.has(id) && waiting.has(id)) continue;
      for (const each of [driverId, assignedDriverId]) if (each) dayChanges(db).emit(String(each));
    }
  });
  stopping.addEventListener('abort', unsubscribe);
}
