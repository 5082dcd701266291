import { requestFor } from '#shared/rules/field-actions.ts';
import { askServer, type Network } from '#common/ask-server.ts';
import type { PhoneDatabase } from './database.ts';
import { changeEntry, freezeEntry, listEntries, readPhoto } from './entries.ts';
import type { Entry } from './records.ts';

export type Sender = {
  database: PhoneDatabase;
  network: Network;
  driverId: number;
  /** True while an entry waits a moment for its location. */
  isHeld?: (entry: Entry) => boolean;
  onProgress?: (entry: Entry) => void;
};

export type SyncResult = { kind: 'synced' | 'signed-out' } | { kind: 'try-later'; message?: string };

/** Sends in order within each job. A job that is stuck does not hold up the others. */
export async function sendEntries(sender: Sender, epoch: string): Promise<SyncResult> {
  const { database, network } = sender;
  const stuckJobs = new Set<string>();
  let result: SyncResult = { kind: 'synced' };

  for (const listed of await listEntries(database, sender.driverId)) {
    if (listed.state !== 'waiting' || stuckJobs.has(listed.jobUuid)) continue;
    if (sender.isHeld?.(listed)) {
      stuckJobs.add(listed.jobUuid);
      continue;
    }

    const entry = listed.frozen ? listed : await freezeEntry(database, listed.key);
    if (!entry) continue;
    const photo = entry.kind === 'photo' ? await readPhoto(database, entry.key) : undefined;
    const answer = await askServer(network, { ...requestFor(entry, photo), key: entry.key });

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
        : { state: 'sent', receipt: { epoch: answer.epoch, atMs: Date.now(), isConflict: answer.status === 202 } };
    await changeEntry(database, entry.key, () => outcome);
    sender.onProgress?.({ ...entry, ...outcome });
    // The office restored a backup just now: earlier work has to go first.
    if (answer.kind === 'accepted' && answer.epoch !== epoch) return { kind: 'try-later' };
  }
  return result;
}
