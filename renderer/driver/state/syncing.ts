import { t } from 'i18next';
import type { LiveMessage } from '#shared/live.ts';
import { apiUrl } from '#common/api-request.ts';
import type { Entry } from '../outbox/records.ts';
import type { SyncResult } from '../outbox/send-entries.ts';
import { sync } from '../outbox/sync.ts';
import { causeOf } from './failure.ts';
import { database, phone, showStoredWork } from './phone.ts';
import { sessionExpired, settleSession } from './session.ts';
import { showToast } from './toast.ts';
import { hasTyping } from './typing.ts';

const FIRST_RETRY_MS = 2000;
const MAX_RETRY_MS = 30_000;
const IDLE_MS = 60_000;
const LIVE_DELAY_MS = 1000;

/** Keys of the entries that wait a moment for their location. */
export const heldKeys = new Set<string>();

let timer: ReturnType<typeof setTimeout> | undefined;
let failuresInARow = 0;
let running = Promise.resolve();
let queued: Promise<void> | undefined;
let liveStream: EventSource | undefined;

/** Resolves after a whole round that began after this call. Rounds never overlap. */
export function syncNow() {
  queued ??= running.then(() => {
    queued = undefined;
    running = runRound();
    return running;
  });
  return queued;
}

function syncIn(delayMs: number) {
  clearTimeout(timer);
  timer = setTimeout(() => void syncNow(), delayMs);
}

function onProgress(entry: Entry) {
  if (entry.state === 'parked') showToast('danger', t(`driver.refused.${entry.kind}`), entry.problem);
  void showStoredWork();
}

async function runRound() {
  const { driver } = phone.get();
  syncIn(IDLE_MS);
  if (!driver) return settleSession();

  phone.update({ isSyncing: true });
  const isHeld = (entry: Entry) => heldKeys.has(entry.key) || phone.get().driver !== driver;
  const result = await sync({ database, network: fetch, driver, isHeld, hasTyping, onProgress }).catch(
    (error: unknown): SyncResult => ({
      kind: 'try-later',
      message: t(`driver.sync.${causeOf(error)}`),
    }),
  );
  await showStoredWork();
  phone.update({ isSyncing: false });
  if (phone.get().driver !== driver) return;

  phone.update({ syncProblem: result.kind === 'try-later' ? result : null });
  if (result.kind === 'signed-out') sessionExpired();
  failuresInARow = result.kind === 'try-later' ? failuresInARow + 1 : 0;
  if (failuresInARow > 0) syncIn(Math.min(FIRST_RETRY_MS * 2 ** (failuresInARow - 1), MAX_RETRY_MS));
}

/** Dispatch's changes arrive at once while the server is in reach and the app is on screen. */
function followLiveEvents() {
  const { driver, syncProblem } = phone.get();
  if (!driver || syncProblem || document.hidden) {
    liveStream?.close();
    liveStream = undefined;
  } else if (!liveStream) {
    liveStream = new EventSource(apiUrl('/api/events'));
    liveStream.addEventListener('error', () => syncIn(FIRST_RETRY_MS));
    liveStream.addEventListener('message', (event) => {
      const { topics }: LiveMessage = JSON.parse(event.data);
      if (topics.includes('jobs') || topics.includes('locations')) syncIn(LIVE_DELAY_MS);
    });
  }
}

/** iPhones have no background sync, so every sign of life is a reason to try. */
export function startSyncing() {
  let { driver } = phone.get();
  phone.subscribe(() => {
    followLiveEvents();
    if (phone.get().driver === driver) return;
    driver = phone.get().driver;
    if (driver) void syncNow();
  });
  addEventListener('online', () => void syncNow());
  addEventListener('offline', () => void syncNow());
  document.addEventListener('visibilitychange', () => {
    followLiveEvents();
    if (!document.hidden) void syncNow();
  });
  void showStoredWork();
  void syncNow();
}
