import { z } from 'zod';
import { addDays, dayAt } from '#shared/values/dates.ts';
import { HOUR_MS, MINUTE_MS } from '#shared/values/durations.ts';
import type { Context } from '#server/context.ts';
import { readSettings } from '#server/db/settings.ts';
import { enqueue } from '#server/features/platform/outbound/index.ts';
import { requireUser } from '#server/features/platform/users/index.ts';
import { subscriptionsOf } from './subscriptions.ts';

/** The changes within each such stretch make one alert at its end. Tomorrow's board is built over a long while. */
const GATHER_MS = { today: 10_000, tomorrow: 30 * MINUTE_MS, test: 2000 };
export const STALE_AFTER_MS = 4 * HOUR_MS;

export const alertPayload = z.object({
  driverId: z.int(),
  sessionKey: z.string(),
  about: z.enum(['today', 'tomorrow', 'test']),
});
export type AlertPayload = z.infer<typeof alertPayload>;

export function queueAlert(context: Context, payload: AlertPayload) {
  const { driverId, sessionKey, about } = payload;
  const endMs = (Math.floor(context.now.getTime() / GATHER_MS[about]) + 1) * GATHER_MS[about];
  enqueue(context, {
    kind: 'alert',
    key: `alert ${sessionKey} ${about} ${endMs}`,
    recipient: requireUser(context.db, driverId).name,
    payload,
    notBefore: new Date(endMs),
    expiresAt: new Date(endMs + STALE_AFTER_MS),
  });
}

/** What it says is worked out when it leaves. Later days wait until the app is opened. */
export function alertDriver(context: Context, driverId: number, day: string) {
  const subscriptions = subscriptionsOf(context.db, driverId);
  if (subscriptions.length === 0 || !readSettings(context.db).alerts.enabled) return;
  const today = dayAt(context.now, context.timeZone);
  if (day > addDays(today, 1)) return;
  for (const { sessionKey } of subscriptions) {
    queueAlert(context, { driverId, sessionKey, about: day > today ? 'tomorrow' : 'today' });
  }
}
