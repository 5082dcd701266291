import { isOpen } from '#shared/rules/job-kinds.ts';
import type { PhoneDatabase } from './database.ts';
import { ownJobs, type Day, type Entry } from './records.ts';

export const readDay = (database: PhoneDatabase, driverId: number) =>
  database.read((stores) => stores.get('days', driverId));

/** `shown` are the entries that these jobs already reflect, which stop being applied on top in the same write. */
export function saveDay(database: PhoneDatabase, day: Omit<Day, 'seen' | 'withdrawn'>, shown: Entry[]) {
  return database.write(async (transaction) => {
    const before = await transaction.objectStore('days').get(day.driverId);
    const own = new Set(ownJobs(day.jobs).map((job) => job.uuid));
    const withdrawn = before
      ? [...before.withdrawn, ...before.jobs.filter(isOpen)].filter(({ uuid }) => !own.has(uuid))
      : [];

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
