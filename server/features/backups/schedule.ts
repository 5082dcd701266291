import { repeat, type Services } from '#server/services.ts';
import { needsSetup } from '../auth/register.ts';
import { inTurn, places, type Place } from './status.ts';
import { backUpTo, changeMark } from './take-backup.ts';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const RETRY_MS = 10 * MINUTE_MS;
// The first page should not have to share the disk with a backup.
const SETTLE_MS = 5000;

function isDue({ db, clock }: Services, { lastSuccessAt, failure, changeMark: savedMark }: Place) {
  // Either way: a clock that was set back must not put backups off.
  const distanceMs = (instant: string) => Math.abs(clock().getTime() - Date.parse(instant));
  if (failure) return distanceMs(failure.at) >= RETRY_MS;
  if (!lastSuccessAt) return true;
  // An idle day still gets one, which proves that the database and the disk are sound.
  return distanceMs(lastSuccessAt) >= (savedMark === changeMark(db) ? 24 * HOUR_MS : HOUR_MS);
}

/** A failure is logged and shows in the status. */
export function backUpIfDue(services: Services) {
  return inTurn(services, async (watch) => {
    if (services.stopping.aborted || needsSetup(services.db)) return;
    for (const place of places(services).filter((each) => isDue(services, each))) {
      await Promise.allSettled([backUpTo(services, place, 'automatic', watch)]);
    }
  });
}

/** Looks every minute instead of setting an hourly timer, so a time missed while off or asleep is made up at once. */
export function scheduleBackups(services: Services) {
  const delayMs = needsSetup(services.db) ? MINUTE_MS : SETTLE_MS;
  const timer = setTimeout(() => repeat(services, MINUTE_MS, () => backUpIfDue(services)), delayMs).unref();
  services.stopping.addEventListener('abort', () => clearTimeout(timer));
}
