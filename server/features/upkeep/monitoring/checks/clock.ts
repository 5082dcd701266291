import { DAY_MS, HOUR_MS, MINUTE_MS } from '#shared/values/durations.ts';
import type { Check } from '#server/checks.ts';
import type { Services } from '#server/services.ts';
import { markChanged, savedState, saveState } from '../saved-state.ts';

// A PC that was off or asleep looks like a jump forward, so only a gap longer than a holiday counts.
const FORWARD_MS = 21 * DAY_MS;
// More than a time server corrects.
const BACK_MS = 30 * MINUTE_MS;
const SHOWN_FOR_MS = 7 * DAY_MS;

/** Compares the clock with what it last said, also before a restart, and gives the latest jump. */
export function watchClock(services: Services) {
  const state = savedState(services);
  const nowMs = services.clock().getTime();
  const byMs = nowMs - (state.clockSeenMs ?? nowMs);
  if (byMs > FORWARD_MS || byMs < -BACK_MS) {
    state.clockJump = { byMs, toMs: nowMs };
    services.log.warn({ byMs }, 'The clock jumped');
  } else if (state.clockJump && nowMs - state.clockJump.toMs > SHOWN_FOR_MS) delete state.clockJump;
  state.clockSeenMs = nowMs;
  markChanged(services);
  return state.clockJump;
}

export const clockCheck: Check = {
  id: 'clock',
  category: 'database',
  link: '/monitoring',
  symptoms: /clock|\bdates?\b|wrong (time|day|year)|reloj|fecha/,
  minutesToFix: 5,
  measure(services) {
    const jump = watchClock(services);
    if (!jump) return {};
    const [hours, days] = [Math.round(Math.abs(jump.byMs) / HOUR_MS), Math.round(Math.abs(jump.byMs) / DAY_MS)];
    const way = jump.byMs > 0 ? 'forward' : hours < 48 ? 'backHours' : 'backDays';
    return { note: `monitoring.checks.clock.${way}`, figures: { hours, days }, finding: { severity: 'high' } };
  },
  // Only a person can tell which of the two times is right.
  onResolve(services) {
    delete savedState(services).clockJump;
    markChanged(services);
    return saveState(services);
  },
};
