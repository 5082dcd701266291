import { isSameAccount } from '#shared/rules/dispatch/driver-identity.ts';
import { isTakenOff } from '#shared/rules/dispatch/stop-news.ts';
import type { Driver } from '#shared/schemas/platform/users.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import type { PhoneDatabase } from './database.ts';
import type { UnseenNews } from './news.ts';
import { ownJobs, waitsForOffice, type Day, type Entry } from './records.ts';
import { withdrawnDumpsAfter } from './yard-dumps.ts';

/** The part of a day that comes from the server. */
export type LoadedDay = Omit<Day, 'seen' | 'withdrawn' | 'seenRevisions' | 'owesReceipt'>;

const ifTheirs = (day: Day | undefined, driver: Driver) => (day && isSameAccount(day.driver, driver) ? day : undefined);

export async function readDay(database: PhoneDatabase, driver: Driver) {
  return ifTheirs(await database.read((stores) => stores.get('days', driver.id)), driver);
}

/** `shown` are the entries that these jobs already reflect, which stop being applied on top in the same write. */
export function saveDay(
  database: PhoneDatabase,
  day: LoadedDay,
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
    const entries = await transaction.objectStore('entries').getAll();
    for (const entry of entries) {
      const wasPending = shown.some(({ key }) => key === entry.key) || (before && waitsForOffice(entry, before));
      const isEnding = entry.kind === 'complete' || entry.kind === 'dry-run';
      if (isEnding && entry.jobUuid && wasPending && entry.driver.id === day.driverId && !waitsForOffice(entry, day))
        own.add(entry.jobUuid);
    }
    const wereOpen = before?.jobs.filter(isOpen).map((job) => ({ ...job, loadedInEpoch: before.epoch })) ?? [];
    const withdrawn = [...(before?.withdrawn ?? []), ...wereOpen].filter(({ uuid }) => !own.has(uuid));

    const seen: Day['seen'] = {};
    for (const job of day.jobs.filter(isOpen)) {
      const lastSeen = before && standsOutAsNew(job, before, day) ? undefined : (before?.seen[job.uuid] ?? job);
      if (lastSeen) seen[job.uuid] = lastSeen;
    }

    const revisions = (day.news ?? []).map(({ revision }) => revision);
    const seenRevisions = revisions.filter((revision) => before?.seenRevisions?.includes(revision));
    const isReported = before?.epoch === day.epoch && !before.owesReceipt;
    const isKnown = (revision: string) => before?.news?.some((news) => news.revision === revision);
    const owesReceipt = revisions.some((revision) => !isReported || !isKnown(revision));

    const withdrawnDumps = withdrawnDumpsAfter(before, day, entries, hasTyping);
    await transaction.objectStore('days').put({ ...day, seen, withdrawn, withdrawnDumps, seenRevisions, owesReceipt });
    for (const entry of entries.filter(({ key }) => shown.some((each) => each.key === key))) {
      await transaction.objectStore('entries').put({ ...entry, state: 'settled' });
    }
  });
}

/** The server says which jobs are new, so that a series' visits need not be. It cannot across a restore or an upgrade. */
function standsOutAsNew({ uuid }: Job, before: Day, day: LoadedDay) {
  if (before.seen[uuid]) return false;
  const wasHere = [...before.jobs.filter(isOpen), ...before.withdrawn].some((job) => job.uuid === uuid);
  return wasHere || before.epoch !== day.epoch || !before.version;
}

function changeDay(database: PhoneDatabase, driverId: number, change: (day: Day) => void) {
  return database.write(async (transaction) => {
    const day = await transaction.objectStore('days').get(driverId);
    if (!day) return;
    change(day);
    await transaction.objectStore('days').put(day);
  });
}

/** The driver has taken note of jobs that are new, changed or no longer theirs. */
export function markNewsSeen(database: PhoneDatabase, driverId: number, noted: UnseenNews[]) {
  return changeDay(database, driverId, (day) => {
    for (const { job, revision, ...news } of noted) {
      if (isTakenOff(news)) day.withdrawn = day.withdrawn.filter(({ uuid }) => uuid !== news.stop.uuid);
      else if (job) day.seen[job.uuid] = job;
      if (!revision) continue;
      day.seenRevisions = [...(day.seenRevisions ?? []), revision];
      day.owesReceipt = true;
    }
  });
}

export function forgetWithdrawnDump(database: PhoneDatabase, driverId: number, uuid: string) {
  return changeDay(database, driverId, (day) => {
    day.withdrawnDumps = day.withdrawnDumps?.filter((dump) => dump.uuid !== uuid);
  });
}

/** The driver may have seen more while the receipt for `reported` was on its way. */
export function noteReported(database: PhoneDatabase, reported: Day) {
  return changeDay(database, reported.driverId, (day) => {
    day.owesReceipt = day.version !== reported.version || String(day.seenRevisions) !== String(reported.seenRevisions);
  });
}
