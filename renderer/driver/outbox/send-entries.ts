import { t } from 'i18next';
import { carriesPhoto, lineOf, linesAhead } from '#shared/rules/dispatch/field-actions.ts';
import type { Driver } from '#shared/schemas/platform/users.ts';
import { askServer, type Answer, type Network } from '#common/ask-server.ts';
import { requestFor } from '#common/field-requests.ts';
import type { PhoneDatabase } from './database.ts';
import { changeEntry, freezeEntry, listEntries, readPhoto, removeEntries, type EntryChange } from './entries.ts';
import { isUnsent, type Entry } from './records.ts';
import { awaitedPhoto, jobsFirst, removalOf } from './send-order.ts';

export type Sender = {
  database: PhoneDatabase;
  network: Network;
  driver: Driver;
  /** True while an entry must not go yet. */
  isHeld?: (entry: Entry) => boolean;
  /** Whether the driver has typed something about that job which is not in the outbox yet. */
  hasTyping?: (jobUuid: string) => boolean;
  onProgress?: (entry: Entry) => void;
  /** A day has been stored, and can be shown before the round ends. */
  onDay?: () => void;
};

export type SyncResult = { kind: 'synced' | 'signed-out' } | { kind: 'try-later'; message?: string };

export const storageFailure = (): SyncResult => ({ kind: 'try-later', message: t('driver.sync.storageFailed') });

/** Keys of what the server has, though the phone was too full to note it. Photos must not wait for these: only their going makes room. */
export const unnotedKeys = new Set<string>();

/** Everything but photos, in order within each subject. One that is stuck does not hold up the others. */
export async function sendWork(sender: Sender, epoch: string): Promise<SyncResult> {
  const entries = await listEntries(sender.database, sender.driver);
  const stuck = new Set<string>();
  let result: SyncResult = { kind: 'synced' };

  for (const entry of entries.toSorted(jobsFirst)) {
    if (entry.state !== 'waiting' || carriesPhoto(entry)) continue;
    if (linesAhead(entry).some((line) => stuck.has(line)) || sender.isHeld?.(entry) || awaitedPhoto(entry, entries)) {
      stuck.add(lineOf(entry));
      continue;
    }

    const outcome = await sendEntry(sender, entry, epoch);
    if (outcome.kind === 'synced') continue;
    if (outcome.kind === 'signed-out' || outcome.cause === 'restored') return outcome;
    if (outcome.cause === 'unnoted') unnotedKeys.add(entry.key);
    else stuck.add(lineOf(entry));
    result = outcome;
  }
  await dropRemovedPhotos(sender);
  return result;
}

/** The server knows of their removal, and would turn them away. */
async function dropRemovedPhotos({ database, driver }: Sender) {
  const entries = await listEntries(database, driver);
  const removed = entries.filter(
    (entry) => entry.kind === 'photo' && isUnsent(entry) && removalOf(entry, entries)?.receipt,
  );
  if (removed.length > 0) await removeEntries(database, ({ key }) => removed.some((photo) => photo.key === key));
}

/** With a `cause`, the server has the entry. */
type Outcome = SyncResult & { cause?: 'restored' | 'unnoted' };

/** Sends one entry and notes the answer. `synced` also covers a refusal, which parks it. */
export async function sendEntry(sender: Sender, listed: Entry, epoch: string): Promise<Outcome> {
  const { database } = sender;
  const entry = await freezeEntry(database, listed);
  if (!entry) return { kind: 'synced' };
  const answer = await send(sender, entry);
  // The reply may have been lost. Sending again is safe because the entry keeps its key.
  if (answer.kind === 'signed-out' || answer.kind === 'try-later') return answer;

  const change: EntryChange =
    answer.kind === 'refused'
      ? { state: 'parked', problem: answer.message }
      : { state: 'sent', receipt: receiptOf(answer) };
  let outcome: Outcome = { kind: 'synced' };
  const noted = await changeEntry(database, entry.key, () => change).catch(async () => {
    // Storage is full, and only sending can empty it. Anything else goes again under its key, and is noted then.
    if (change.state === 'sent' && carriesPhoto(entry)) await removeEntries(database, ({ key }) => key === entry.key);
    outcome = { ...storageFailure(), cause: 'unnoted' };
    return { ...entry, ...change };
  });
  if (noted) sender.onProgress?.(noted);
  // The office restored a backup just now: earlier work has to go first.
  return answer.kind === 'accepted' && answer.epoch !== epoch ? { kind: 'try-later', cause: 'restored' } : outcome;
}

function receiptOf({ epoch, body }: Extract<Answer<unknown>, { kind: 'accepted' }>): Entry['receipt'] {
  const conflictId = body instanceof Object && 'conflictId' in body ? Number(body.conflictId) : undefined;
  return { epoch, atMs: Date.now(), isConflict: conflictId !== undefined, conflictId };
}

async function send({ database, network }: Sender, entry: Entry): Promise<Answer<unknown>> {
  const photo = carriesPhoto(entry) ? await readPhoto(database, entry.key) : undefined;
  if (carriesPhoto(entry) && !photo) return { kind: 'refused', message: t('driver.sync.photoUnreadable') };
  return askServer(network, requestFor(entry, photo), { key: entry.key });
}
