import { t } from 'i18next';
import { carriesPhoto, isJobWork } from '#shared/rules/dispatch/field-actions.ts';
import { IDLE_SYNC_MS } from '#shared/rules/dispatch/phone-pace.ts';
import { network } from '../device/network.ts';
import { createPhotoLanes, type LaneEnd } from '../outbox/photo-lanes.ts';
import type { Entry } from '../outbox/records.ts';
import type { Sender, SyncResult } from '../outbox/send-entries.ts';
import { sync } from '../outbox/sync.ts';
import { followBoxList } from './box-list.ts';
import { causeOf } from './failure.ts';
import { createLiveStream } from './live-stream.ts';
import { database, phone, showStoredWork } from './phone.ts';
import { sessionExpired, settleSession } from './session.ts';
import { showToast } from './toast.ts';
import { hasTyping } from './typing.ts';

const FIRST_RETRY_MS = 2000;
const MAX_RETRY_MS = 30_000;
/** A burst of changes costs one round. */
const GATHER_MS = 1000;

/** Keys of the entries that must not go yet. */
export const heldKeys = new Set<string>();

let next: { atMs: number; timer: ReturnType<typeof setTimeout> } | undefined;
let running = Promise.resolve();
let queued: Promise<void> | undefined;
const failuresInARow = { rounds: 0, photos: 0 };
let photoProblem: { message?: string } | null = null;

const photos = createPhotoLanes(afterPhotos);
const stream = createLiveStream({
  onChange: () => syncWithin(GATHER_MS),
  onLoss: (failures) => syncWithin(retryDelay(failures, IDLE_SYNC_MS.notLive)),
});

const retryDelay = (failures: number, maxMs = MAX_RETRY_MS) => Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), maxMs);

/** Resolves after a whole round that began after this call. Rounds never overlap. */
export function runRound() {
  queued ??= running.then(() => {
    queued = undefined;
    running = round();
    return running;
  });
  return queued;
}

/** Also waits for the photos, which no round does. */
export async function syncNow() {
  await runRound();
  await photos.whenIdle();
  await showStoredWork();
}

function syncWithin(delayMs: number) {
  const atMs = performance.now() + delayMs;
  if (next && next.atMs <= atMs) return;
  clearTimeout(next?.timer);
  next = { atMs, timer: setTimeout(() => void runRound(), delayMs) };
}

function onProgress({ kind, state, problem }: Entry) {
  const what = t(`driver.sync.kinds.${kind}`);
  const title = isJobWork(kind) ? t(`driver.refused.${kind}`) : t('driver.refused.other', { what });
  if (state === 'parked') showToast('danger', title, problem);
  void showStoredWork();
}

async function round() {
  clearTimeout(next?.timer);
  next = undefined;
  const { driver } = phone.get();
  if (!driver) {
    syncWithin(IDLE_SYNC_MS.notLive);
    return settleSession();
  }

  phone.update({ isSyncing: true });
  const isHeld = (entry: Entry) => heldKeys.has(entry.key) || phone.get().driver !== driver;
  const sender = { database, network, driver, isHeld, hasTyping, onProgress, onDay: () => void showStoredWork() };
  const result = await sync(sender, photos).catch((error: unknown): SyncResult => ({
    kind: 'try-later',
    message: t(`driver.sync.${causeOf(error)}`),
  }));
  await showStoredWork();
  phone.update({ isSyncing: false });
  if (phone.get().driver !== driver) return;
  if (result.kind === 'signed-out') return sessionExpired();

  const waiting = phone.get().unsent.filter(({ state }) => state === 'waiting');
  if (!waiting.some(carriesPhoto)) photoProblem = null;
  phone.update({ syncProblem: result.kind === 'try-later' ? result : photoProblem });
  failuresInARow.rounds = result.kind === 'try-later' ? failuresInARow.rounds + 1 : 0;
  if (failuresInARow.rounds > 0) return syncWithin(retryDelay(failuresInARow.rounds));
  stream.open();
  followBoxList();
  syncWithin(waiting.length > 0 ? MAX_RETRY_MS : IDLE_SYNC_MS[stream.isOpen() || document.hidden ? 'live' : 'notLive']);
}

function afterPhotos({ result, hasSent }: LaneEnd, { driver }: Sender) {
  // The next driver's photos may have found the lane busy.
  if (phone.get().driver !== driver) return void runRound();
  if (result.kind === 'signed-out') return sessionExpired();

  photoProblem = result.kind === 'try-later' ? { message: result.message ?? t('stopNews.photosWait') } : null;
  failuresInARow.photos = photoProblem ? failuresInARow.photos + 1 : 0;
  if (photoProblem) syncWithin(retryDelay(failuresInARow.photos));
  else if (hasSent) void runRound();
  if (failuresInARow.rounds === 0) phone.update({ syncProblem: photoProblem });
}

/** iPhones have no background sync, so every sign of life is a reason to try. */
export function startSyncing() {
  let { driver } = phone.get();
  phone.subscribe(() => {
    if (phone.get().driver === driver) return;
    driver = phone.get().driver;
    stream.close();
    if (driver) void runRound();
    else syncWithin(IDLE_SYNC_MS.notLive);
  });
  for (const change of ['online', 'offline']) {
    addEventListener(change, () => {
      // Its connection went with the old network.
      stream.close();
      void runRound();
    });
  }
  document.addEventListener('visibilitychange', () => document.hidden || void runRound());
  void showStoredWork();
  void runRound();
}
