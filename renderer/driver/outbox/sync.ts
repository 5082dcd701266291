import type { Job } from '#shared/schemas/job-record.ts';
import type { PhoneBriefing } from '#shared/schemas/phones.ts';
import { askServer, type Answer } from '#common/ask-server.ts';
import { saveDay } from './day.ts';
import { changeEntry, listEntries, removeEntries } from './entries.ts';
import { isUnsent } from './records.ts';
import { sendEntries, type Sender, type SyncResult } from './send-entries.ts';

const KEEP_SENT_MS = 7 * 24 * 60 * 60 * 1000;

/** One round: learn who and what the server is, send what waits, then load the day. */
export async function sync(sender: Sender): Promise<SyncResult> {
  const { database, network, driverId } = sender;
  const askForBriefing = () => askServer<PhoneBriefing>(network, { method: 'GET', path: '/api/phones/briefing' });

  let briefing = await askForBriefing();
  if (briefing.kind !== 'accepted') return failure(briefing);
  if (briefing.body.user.id !== driverId) return { kind: 'signed-out' };

  await resendWhatARestoreLost(sender, briefing.epoch);
  const result = await sendEntries(sender, briefing.epoch);
  if (result.kind === 'signed-out') return result;

  const sent = (await listEntries(database, driverId)).filter((entry) => entry.state === 'sent');
  // The Completed total has to count what was just sent.
  if (sent.some((entry) => entry.kind === 'complete')) briefing = await askForBriefing();
  if (briefing.kind !== 'accepted') return failure(briefing);
  const jobs = await askServer<Job[]>(network, { method: 'GET', path: '/api/jobs/driver' });
  if (jobs.kind !== 'accepted') return failure(jobs);

  const { user: _user, ...company } = briefing.body;
  const syncedAt = new Date().toISOString();
  await saveDay(database, { ...company, driverId, jobs: jobs.body, epoch: jobs.epoch, syncedAt }, sent);
  await removeEntries(database, ({ state, receipt }) => {
    const isSafeToForget = state === 'settled' && receipt?.epoch === jobs.epoch;
    return isSafeToForget && receipt.atMs < Date.now() - KEEP_SENT_MS;
  });

  // The board's "last sync" promises that nothing was left on the phone at that time.
  if (result.kind === 'synced') await askServer(network, { method: 'POST', path: '/api/phones/synced' });
  return result;
}

/** A new epoch means a restored backup, which may lack anything acknowledged before it. */
async function resendWhatARestoreLost({ database, driverId }: Sender, epoch: string) {
  for (const entry of await listEntries(database, driverId)) {
    if (isUnsent(entry) || entry.receipt?.epoch === epoch) continue;
    await changeEntry(database, entry.key, () => ({ state: 'waiting', receipt: undefined }));
  }
}

function failure(answer: Exclude<Answer<unknown>, { kind: 'accepted' }>): SyncResult {
  return answer.kind === 'refused' ? { kind: 'try-later', message: answer.message } : answer;
}
