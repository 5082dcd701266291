import { isSameAccount } from '#shared/rules/dispatch/driver-identity.ts';
import type { Driver } from '#shared/schemas/platform/users.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import type { PhoneDatabase } from './database.ts';
import { ownJobs, waitsForOffice, type Day, type Entry } from './records.ts';

const ifTheirs = (day: Day | undefined, driver: Driver) => (day && isSameAccount(day.driver, driver) ? day : undefined);

export async function readDay(database: PhoneDatabase, driver: Driver) {
  return ifTheirs(await database.read((stores) => stores.get('days', driver.id)), driver);
}

/** `shown` are the entries that these jobs already reflect, which stop being applied on top in the same write. */
export function saveDay(
  database: PhoneDatabase,
  day: Omit<Day, 'seen' | 'withdrawn'>,
  shown: Entry[],
  hasTyping?: (jobUuid: string) => boolean,
) {
  return database.write(async (transaction) => {
    const before = ifTheirs(await transaction.objectStore('days').get(day.driverId), day.driver);
    // A job that the office finishes would take its form away, with what was typed in it.
    const own = new Set(
      ownJobs(day.jobs)
        .filter((job) => isOpen(job) || !hasTyping?.(job.uuid))
        .map((job) => job.uuid),
    );
    // Nor was a job taken away that the driver finished over a week before it was sent, or that the office has now decided.
    for (const entry of await transaction.objectStore('entries').getAll()) {
      const wasPending = shown.some(({ key }) => key === entry.key) || (before && waitsForOffice(entry, before));
      const isEnding = entry.kind === 'complete' || entry.kind === 'dry-run';
      if (isEnding && wasPending && entry.driver.id === day.driverId && !waitsForOffice(entry, day))
        own.add(entry.jobUuid);
    }
    const wereOpen = before?.jobs.filter(isOpen).map((job) => ({ ...job, loadedInEpoch: before.epoch })) ?? [];
    const withdrawn = [...(before?.withdrawn ?? []), ...wereOpen].filter(({ uuid }) => !own.has(uuid));

    const seen: Day['seen'] = {};
    for (const job of day.jobs.filter(isOpen)) {
      // On the first load everything is new, so nothing stands out.
      const lastSeen = before ? before.seen[job.uuid] : job;
      if (lastSeen) seen[job.uuid] = lastSeen;
    }

    await transaction.objectStore('days').put({ ...day, seen, withdrawn });
    for (const entry of shown) await transaction.objectStore('entries').put({ ...entry, state: 'settled' });
  });
}

/** The driver has taken note of a job that is new, changed or no longer theirs. */
export function markSeen(database: PhoneDatabase, driverId: number, jobUuid: string) {
  return database.write(async (transaction) => {
    const day = await transaction.objectStore('days').get(driverId);
    if (!day) return;
    const job = day.jobs.find((each) => each.uuid === jobUuid);
    if (job && isOpen(job)) day.seen[jobUuid] = job;
    day.withdrawn = day.withdrawn.filter((each) => each.uuid !== jobUuid);
    await transaction.objectStore('days').put(day);
  });
}
