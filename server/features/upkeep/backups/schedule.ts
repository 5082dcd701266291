import { setTimeout as sleep } from 'node:timers/promises';
import { HOUR_MS, MINUTE_MS } from '#shared/values/durations.ts';
import { needsSetup } from '#server/features/platform/auth/index.ts';
import { repeat, type Services } from '#server/services.ts';
import { backupState, inTurn, placeNames, places, type Place, type PlaceName } from './status.ts';
import { backUpTo, changeMark } from './take-backup.ts';

const RETRY_MS = 10 * MINUTE_MS;
// The first page should not have to share the disk with a backup.
const SETTLE_MS = 5000;
const GIVE_UP_MS = 30_000;

function isDue({ db, clock }: Services, { lastSuccessAt, failure, changeMark: savedMark }: Place) {
  // Either way: a clock that was set back must not put backups off.
  const distanceMs = (instant: string) => Math.abs(clock().getTime() - Date.parse(instant));
  if (failure) return distanceMs(failure.at) >= RETRY_MS;
  if (!lastSuccessAt) return true;
  // An idle day still gets one, which proves that the database and the disk are sound.
  return distanceMs(lastSuccessAt) >= (savedMark === changeMark(db) ? 24 * HOUR_MS : HOUR_MS);
}

/** Never fails: a backup's failure is logged, and shows in the status. */
export async function backUpIfDue(services: Services, names: readonly PlaceName[] = placeNames) {
  const turns = names.map((name) =>
    inTurn(services, name, async (watch) => {
      const place = places(services).find((each) => each.name === name);
      if (place && !needsSetup(services.db) && isDue(services, place))
        await backUpTo(services, place, 'automatic', watch);
    }),
  );
  await Promise.allSettled(turns);
}

/** Looks every minute instead of setting an hourly timer, so a time missed while off or asleep is made up at once. */
export function scheduleBackups(services: Services) {
  function begin() {
    for (const name of placeNames) repeat(services, MINUTE_MS, () => backUpIfDue(services, [name]));
  }
  const timer = setTimeout(begin, needsSetup(services.db) ? MINUTE_MS : SETTLE_MS).unref();
  services.stopping.addEventListener('abort', () => clearTimeout(timer));
}

/** Work in hand gives up at its next file. A disk that hangs is not waited for for ever. */
export async function waitForBackups(services: Services) {
  const { local, second } = backupState(services).queues;
  await local(() => {});
  await Promise.race([second(() => {}), sleep(GIVE_UP_MS, undefined, { ref: false })]);
}
