import { isSameAccount, isWorkOf, signedBy } from '#shared/rules/dispatch/driver-identity.ts';
import type { PhoneBriefing } from '#shared/schemas/dispatch/phones.ts';
import { DAY_MS } from '#shared/values/durations.ts';
import { apiRequest } from '#common/api-request.ts';
import { askServer, type Answer } from '#common/ask-server.ts';
import { saveDay } from './day.ts';
import { changeEntry, listEntries, removeEntries } from './entries.ts';
import { isUnsent } from './records.ts';
import { sendEntries, type Sender, type SyncResult } from './send-entries.ts';

const KEEP_SENT_MS = 7 * DAY_MS;

/** One round: learn who and what the server is, send what waits, then load the day. */
export async function sync(sender: Sender): Promise<SyncResult> {
  const { database, network, driver } = sender;
  const before = await askForBriefing(sender);
  if (before.kind !== 'accepted') return failure(before);

  await claimWork(sender, before.epoch);
  await resendWhatARestoreLost(sender, before.epoch);
  const result = await sendEntries(sender, before.epoch);
  if (result.kind === 'signed-out') return result;

  const sent = (await listEntries(database, driver)).filter((entry) => entry.state === 'sent');
  const jobs = await askServer(network, apiRequest('get', '/api/jobs/driver'));
  if (jobs.kind !== 'accepted') return failure(jobs);
  // Asked again: the Completed total has to count what was just sent, and someone else may have signed in meanwhile.
  const briefing = await askForBriefing(sender);
  if (briefing.kind !== 'accepted') return failure(briefing);

  const { user: _user, ...company } = briefing.body;
  const day = { ...company, driverId: driver.id, driver, jobs: jobs.body, epoch: jobs.epoch };
  await saveDay(database, { ...day, syncedAt: new Date().toISOString() }, sent, sender.hasTyping);
  await removeEntries(database, ({ state, receipt }) => {
    const isSafeToForget = state === 'settled' && receipt?.epoch === jobs.epoch;
    return isSafeToForget && receipt.atMs < Date.now() - KEEP_SENT_MS;
  });

  // The board's "last sync" promises that nothing was left on the phone at that time.
  if (result.kind === 'synced') await askServer(network, apiRequest('post', '/api/phones/synced'));
  return result;
}

async function askForBriefing({ network, driver }: Sender): Promise<Answer<PhoneBriefing>> {
  const answer = await askServer(network, apiRequest('get', '/api/phones/briefing'));
  return answer.kind === 'accepted' && !isSameAccount(answer.body.user, driver) ? { kind: 'signed-out' } : answer;
}

/** Takes up what this driver recorded under an account that has since been changed, or lost in a restore. */
async function claimWork({ database, driver }: Sender, epoch: string) {
  for (const entry of await listEntries(database)) {
    if (isSameAccount(entry.driver, driver) || !isWorkOf(driver, entry, epoch)) continue;
    await changeEntry(database, entry.key, ({ fields }) => signedBy(driver, fields));
  }
}

/** A new epoch means a restored backup, which may lack anything acknowledged before it. */
async function resendWhatARestoreLost({ database, driver }: Sender, epoch: string) {
  for (const entry of await listEntries(database, driver)) {
    if (isUnsent(entry) || entry.receipt?.epoch === epoch) continue;
    await changeEntry(database, entry.key, () => ({ state: 'waiting', receipt: undefined }));
  }
}

function failure(answer: Exclude<Answer<unknown>, { kind: 'accepted' }>): SyncResult {
  return answer.kind === 'refused' ? { kind: 'try-later', message: answer.message } : answer;
}
