import { MINUTE_MS } from '#shared/values/durations.ts';

const MAX_RESTARTS = 2;
const MEMORY_MS = 10 * MINUTE_MS;

/** A stray failure heals by itself. One that keeps coming back needs a person, and restarting would hide it. */
export function afterFailure(earlierFailuresMs: number[], nowMs: number) {
  const recent = earlierFailuresMs.filter((failedAtMs) => Math.abs(nowMs - failedAtMs) < MEMORY_MS);
  return { shouldRestart: recent.length < MAX_RESTARTS, failuresMs: [...recent, nowMs] };
}
