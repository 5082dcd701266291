import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { addDays, dayAt } from '#shared/values/dates.ts';
import { HOUR_MS, MINUTE_MS } from '#shared/values/durations.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { readSettings } from '#server/db/settings.ts';
import { enqueue, isAboutToLeave } from '#server/features/platform/outbound/index.ts';
import { requireUser } from '#server/features/platform/users/index.ts';
import { oncePer } from '#server/once-per.ts';
import { subscriptionsOf } from './subscriptions.ts';

/** An alert waits this long, for the changes that follow and for an undo. */
const GATHER_MS = 10_000;
/** A desk that is laying out a day must not ring at every stop. */
const QUIET_MS = MINUTE_MS;
/** Tomorrow's board is built over a long while. */
const TOMORROW_EVERY_MS = 30 * MINUTE_MS;
export const STALE_AFTER_MS = 4 * HOUR_MS;

export const alertPayload = z.object({
  driverId: z.int(),
  sessionKey: z.string(),
  about: z.enum(['today', 'tomorrow', 'test']),
});
export type AlertPayload = z.infer<typeof alertPayload>;

/** When each phone last rang for a change, by its session's key. */
export const lastRings = oncePer((_db: Db) => new Map<string, number>());

function leavesAtMs({ db, now }: Context, { sessionKey, about }: AlertPayload) {
  const nowMs = now.getTime();
  if (about === 'test') return nowMs;
  if (about === 'tomorrow') return Math.ceil((nowMs + GATHER_MS) / TOMORROW_EVERY_MS) * TOMORROW_EVERY_MS;
  const rangAtMs = Math.min(lastRings(db).get(sessionKey) ?? 0, nowMs);
  return Math.max(nowMs + GATHER_MS, rangAtMs + QUIET_MS);
}

export function queueAlert(context: Context, payload: AlertPayload) {
  const alert = { kind: 'alert', payload } as const;
  const notBefore = new Date(leavesAtMs(context, payload));
  if (isAboutToLeave(context, alert, notBefore)) return;
  enqueue(context, {
    ...alert,
    key: `alert ${randomUUID()}`,
    recipient: requireUser(context.db, payload.driverId).name,
    notBefore,
    expiresAt: new Date(notBefore.getTime() + STALE_AFTER_MS),
  });
}

/** What it says is worked out when it leaves. Later days wait until the app is opened. */
export function alertDriver(context: Context, driverId: number, day: string) {
  const subscriptions = subscriptionsOf(context, driverId);
  if (subscriptions.length === 0 || !readSettings(context.db).alerts.enabled) return;
  const today = dayAt(context.now, context.timeZone);
  if (day > addDays(today, 1)) return;
  for (const { sessionKey } of subscriptions) {
    queueAlert(context, { driverId, sessionKey, about: day > today ? 'tomorrow' : 'today' });
  }
}
