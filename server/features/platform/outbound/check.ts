import { and, gte, inArray, or } from 'drizzle-orm';
import { counted, idle, type Check } from '#server/checks.ts';
import { outbound } from '#server/db/schema/outbound.ts';
import { countRows, countWaiting, isHeld, isOpenAt, isQueueInUse } from './queue.ts';

/** The fifth try comes after about four minutes, by when a hiccup is over. */
const STUCK_AFTER_ATTEMPTS = 5;

export const outboundCheck: Check = {
  id: 'outbound',
  category: 'integrations',
  link: '/sending',
  symptoms: /send|queue|alert|push|notif|envi|cola|aviso/,
  minutesToFix: 5,
  measure(_services, { db, now }) {
    if (!isQueueInUse(db)) return idle('notInUse');
    if (isHeld(db)) {
      return counted(countWaiting(db, now), { severity: 'high', fix: 'outbound.held.why' });
    }
    const isStuck = or(inArray(outbound.status, ['failed', 'unknown']), gte(outbound.attempts, STUCK_AFTER_ATTEMPTS));
    return counted(countRows(db, and(isOpenAt(now), isStuck)), { severity: 'medium' });
  },
};
