// Photos go beside the rounds and never inside one, so that a stalled upload holds up nothing else.
import { listEntries } from './entries.ts';
import { sendEntry, storageFailure, unnotedKeys, type Sender, type SyncResult } from './send-entries.ts';
import { isAwaited, jobsFirst, photosToSend } from './send-order.ts';

export type LaneEnd = { result: SyncResult; hasSent: boolean };
export type PhotoLanes = ReturnType<typeof createPhotoLanes>;

/**
 * One at a time, since a weak signal that is shared finishes nothing. Only a photo that a dry run waits for has a
 * second lane. `onEnd` follows a lane that tried anything.
 */
export function createPhotoLanes(onEnd: (end: LaneEnd, sender: Sender) => void) {
  const lanes = new Map<'usual' | 'awaited', Promise<void>>();
  const inFlight = new Set<string>();
  /** In the order in which they last failed. They go last, so that one bad photo cannot keep the rest back. */
  const failed = new Set<string>();

  async function nextPhoto(sender: Sender, lane: 'usual' | 'awaited', tried: Set<string>) {
    const entries = await listEntries(sender.database, sender.driver);
    const turn = (key: string) => [...failed].indexOf(key);
    const photo = photosToSend(entries.filter(({ key }) => !unnotedKeys.has(key)))
      .filter((each) => !inFlight.has(each.key) && !tried.has(each.key) && !sender.isHeld?.(each))
      .toSorted((first, second) => turn(first.key) - turn(second.key) || jobsFirst(first, second))
      .find((each) => isAwaited(each, entries) === (lane === 'awaited'));
    if (photo) inFlight.add(photo.key);
    return photo;
  }

  async function drain(sender: Sender, epoch: string, lane: 'usual' | 'awaited') {
    const end: LaneEnd = { result: { kind: 'synced' }, hasSent: false };
    const tried = new Set<string>();
    for (let photo; (photo = await nextPhoto(sender, lane, tried));) {
      const { key } = photo;
      tried.add(key);
      const outcome = await sendEntry(sender, photo, epoch).finally(() => inFlight.delete(key));
      failed.delete(key);
      if (outcome.kind === 'synced') end.hasSent = true;
      else end.result = outcome;
      if (outcome.kind === 'try-later') failed.add(key);

      const isOutOfReach = outcome.kind === 'signed-out' || (outcome.kind === 'try-later' && !outcome.message);
      if (isOutOfReach || (outcome.kind === 'synced' && (await hasDryRunWaiting(sender, photo.jobUuid)))) break;
    }
    return tried.size > 0 ? end : undefined;
  }

  return {
    /** Starts the lanes that are not busy. Call it only when the server has just answered. */
    fill(sender: Sender, epoch: string) {
      for (const lane of ['awaited', 'usual'] as const) {
        if (lanes.has(lane)) continue;
        const running = drain(sender, epoch, lane)
          .catch((): LaneEnd => ({ result: storageFailure(), hasSent: false }))
          .then((end) => {
            lanes.delete(lane);
            if (end) onEnd(end, sender);
          });
        lanes.set(lane, running);
      }
    },
    whenIdle: () => Promise.all(lanes.values()),
  };
}

/** The round that follows a lane's end sends it. */
async function hasDryRunWaiting({ database, driver }: Sender, jobUuid: string | undefined) {
  const entries = await listEntries(database, driver);
  return entries.some((entry) => entry.jobUuid === jobUuid && entry.kind === 'dry-run' && entry.state === 'waiting');
}
