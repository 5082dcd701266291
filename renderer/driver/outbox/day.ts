import { isOpen } from '#shared/rules/job-kinds.ts';
import type { PhoneDatabase } from './database.ts';
import type { Day, Entry } from './records.ts';

export const readDay = (database: PhoneDatabase, driverId: number) =>
  database.read((stores) => stores.get('days', driverId));

/** `shown` are the entries that these jobs already reflect, which stop being applied on top in the same write. */
export function saveDay(database: PhoneDatabase, day: Omit<Day, 'seen'>, shown: Entry[]) {
  return database.write(async (transaction) => {
    const before = await transaction.objectStore('days').get(day.driverId);
    // On the first load everything is new, so nothing stands out.
    const seen = before?.seen ?? Object.fromEntries(day.jobs.filter(isOpen).map((job) => [job.uuid, job]));
    for (const job of day.jobs) {
      if (job.status === 'completed' || job.outcome === 'dry-run') delete seen[job.uuid];
    }
    await transaction.objectStore('days').put({ ...day, seen });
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
    else delete day.seen[jobUuid];
    await transaction.objectStore('days').put(day);
  });
}
