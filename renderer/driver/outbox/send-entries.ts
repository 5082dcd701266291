import { t } from 'i18next';
import type { Driver } from '#shared/schemas/platform/users.ts';
import { askServer, type Answer, type Network } from '#common/ask-server.ts';
import { requestFor } from '#common/field-requests.ts';
import type { PhoneDatabase } from './database.ts';
import { changeEntry, freezeEntry, listEntries, readPhoto, removeEntries } from './entries.ts';
import type { Entry } from './records.ts';

export type Sender = {
  database: PhoneDatabase;
  network: Network;
  driver: Driver;
  /** True while an entry waits a moment for its location. */
  isHeld?: (entry: Entry) => boolean;
  /** Whether the driver has typed something about that job which is not in the outbox yet. */
  hasTyping?: (jobUuid: string) => boolean;
  onProgress?: (entry: Entry) => void;
};

export type SyncResult = { kind: 'synced' | 'signed-out' } | { kind: 'try-later'; message?: string };

/** Sends in order within each job. A job that is stuck does not hold up the others. */
export async function sendEntries(sender: Sender, epoch: string): Promise<SyncResult> {
  const { database } = sender;
  const stuckJobs = new Set<string>();
  let result: SyncResult = { kind: 'synced' };

  for (const listed of await listEntries(database, sender.driver)) {
    if (listed.state !== 'waiting' || stuckJobs.has(listed.jobUuid)) continue;
    if (sender.isHeld?.(listed)) {
      stuckJobs.add(listed.jobUuid);
      continue;
    }

    const entry = await freezeEntry(database, listed);
    if (!entry) continue;
    const answer = await send(sender, entry);

    if (answer.kind === 'signed-out') return answer;
    if (answer.kind === 'try-later') {
      // The reply may have been lost. Sending again is safe because the entry keeps its key.
      stuckJobs.add(entry.jobUuid);
      result = answer;
      continue;
    }

    const outcome: Partial<Entry> =
      answer.kind === 'refused'
        ? { state: 'parked', problem: answer.message }
        : { state: 'sent', receipt: receiptOf(answer) };
    await changeEntry(database, entry.key, () => outcome).catch(async () => {
      // Storage is full, and only sending can empty it. Anything else goes again under its key, and is noted then.
      if (outcome.state === 'sent' && entry.kind === 'photo')
        await removeEntries(database, ({ key }) => key === entry.key);
      result = { kind: 'try-later', message: t('driver.sync.storageFailed') };
    });
    sender.onProgress?.({ ...entry, ...outcome });
    // The office restored a backup just now: earlier work has to go first.
    if (answer.kind === 'accepted' && answer.epoch !== epoch) return { kind: 'try-later' };
  }
  return result;
}

function receiptOf({ epoch, body }: Extract<Answer<unknown>, { kind: 'accepted' }>): Entry['receipt'] {
  const conflictId = body instanceof Object && 'conflictId' in body ? Number(body.conflictId) : undefined;
  return { epoch, atMs: Date.now(), isConflict: conflictId !== undefined, conflictId };
}

async function send({ database, network }: Sender, entry: Entry): Promise<Answer<unknown>> {
  const photo = entry.kind === 'photo' ? await readPhoto(database, entry.key) : undefined;
  if (entry.kind === 'photo' && !photo) return { kind: 'refused', message: t('driver.sync.photoUnreadable') };
  return askServer(network, requestFor(entry, photo), { key: entry.key });
}
