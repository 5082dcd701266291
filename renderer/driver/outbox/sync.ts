import { isSameAccount, isWorkOf, signedBy } from '#shared/rules/dispatch/driver-identity.ts';
import { DAY_MS } from '#shared/values/durations.ts';
import type { Answer } from '#common/ask-server.ts';
import { readDay, saveDay, type LoadedDay } from './day.ts';
import { changeEntry, listEntries, removeEntries } from './entries.ts';
import { isAllSent, loadDay, sendReceipt } from './load-day.ts';
import type { PhotoLanes } from './photo-lanes.ts';
import { isUnsent, type Entry } from './records.ts';
import { sendWork, type Sender, type SyncResult } from './send-entries.ts';

const KEEP_SENT_MS = 7 * DAY_MS;

/** One round: load the day, send what waits, and load what that changed. With nothing to do, it is one request. */
export async function sync(sender: Sender, photos: PhotoLanes): Promise<SyncResult> {
  const { database, driver } = sender;
  // First, or the next change would come with what the driver has already seen.
  const stored = await readDay(database, driver);
  if (stored?.owesReceipt && stored.seenRevisions?.length) await sendReceipt(sender, stored, false);

  // It also says whose session the phone holds, and whether a backup was restored, before any work goes.
  let sent = await listSent(sender);
  let loaded = await loadDay(sender);
  if (loaded.kind !== 'accepted') return failure(loaded);
  const { epoch } = loaded;
  await claimWork(sender, epoch);
  await resendWhatARestoreLost(sender, epoch);
  // A phone too full to store its day must still give up its work.
  const isStored = await storeDay(sender, loaded.body.day, sent).then(
    () => true,
    () => false,
  );

  const result = await sendWork(sender, epoch);
  if (result.kind === 'signed-out') return result;
  photos.fill(sender, epoch);

  let { isWhole } = loaded.body;
  sent = await listSent(sender);
  if (sent.length > 0 || !isStored) {
    loaded = await loadDay(sender);
    if (loaded.kind !== 'accepted') return failure(loaded);
    await storeDay(sender, loaded.body.day, sent);
    isWhole ||= loaded.body.isWhole;
  }

  const day = await readDay(database, driver);
  if (!day || !(isWhole || day.owesReceipt)) return result;
  // The board's "last sync" promises that nothing was left on the phone at that time.
  const answer = await sendReceipt(sender, day, await isAllSent(sender));
  return answer.kind === 'accepted' ? result : failure(answer);
}

const listSent = async ({ database, driver }: Sender) =>
  (await listEntries(database, driver)).filter(({ state }) => state === 'sent');

/** `sent` were acknowledged before the day was asked for, so it shows them, unless a restore came between. */
async function storeDay({ database, hasTyping, onDay }: Sender, day: LoadedDay, sent: Entry[]) {
  const shown = sent.filter(({ receipt }) => receipt?.epoch === day.epoch);
  await saveDay(database, day, shown, hasTyping);
  onDay?.();
  await removeEntries(database, ({ state, receipt }) => {
    const isSafeToForget = state === 'settled' && receipt?.epoch === day.epoch;
    return isSafeToForget && receipt.atMs < Date.now() - KEEP_SENT_MS;
  });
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
