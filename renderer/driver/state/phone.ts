import type { Driver } from '#shared/schemas/platform/users.ts';
import { recall } from '../device/remember.ts';
import { openPhoneDatabase } from '../outbox/database.ts';
import { readDay } from '../outbox/day.ts';
import { listEntries } from '../outbox/entries.ts';
import { isUnsent, type Day, type Entry } from '../outbox/records.ts';
import { listStops, type Stop } from '../outbox/stops.ts';
import { listYardLoads, type YardLoad } from '../outbox/yard-dumps.ts';
import { causeOf } from './failure.ts';
import { createState } from './store.ts';

type PhoneState = {
  driver: Driver | null;
  sessionExpired: boolean;
  /** False until the first read of the phone's storage. */
  isLoaded: boolean;
  /** Why the stored work could not be shown. */
  failure: ReturnType<typeof causeOf> | null;
  day: Day | undefined;
  stops: Stop[];
  yardLoads: YardLoad[];
  /** The signed-in driver's, or everyone's while nobody is signed in. */
  unsent: Entry[];
  /** Work that is not about a job, oldest first. `day` shows what is `settled`, and may not show the rest. */
  subjectWork: Entry[];
  isSyncing: boolean;
  /** Null while the last round went through. */
  syncProblem: { message?: string } | null;
};

export const database = openPhoneDatabase('hauldesk-driver');

export const phone = createState<PhoneState>({
  driver: recall('driver'),
  sessionExpired: false,
  isLoaded: false,
  failure: null,
  day: undefined,
  stops: [],
  yardLoads: [],
  unsent: [],
  subjectWork: [],
  isSyncing: false,
  syncProblem: null,
});

let lastRead = Promise.resolve();

/** The screen shows only what was read back from storage, so nothing can look saved that is not. */
export function showStoredWork() {
  lastRead = lastRead
    .then(readStoredWork)
    .catch((error: unknown) => phone.update({ isLoaded: true, failure: causeOf(error) }));
  return lastRead;
}

async function readStoredWork() {
  const { driver } = phone.get();
  // Entries first: if a sync lands in between, its work is applied twice, which is harmless, and never not at all.
  const entries = await listEntries(database, driver ?? undefined);
  const day = driver ? await readDay(database, driver) : undefined;
  if (phone.get().driver !== driver) return;
  const stops = day ? listStops(day, entries) : [];
  const yardLoads = day ? listYardLoads(day, stops, entries) : [];
  const subjectWork = entries.filter(({ subject }) => subject);
  phone.update({ isLoaded: true, failure: null, day, stops, yardLoads, unsent: entries.filter(isUnsent), subjectWork });
}
