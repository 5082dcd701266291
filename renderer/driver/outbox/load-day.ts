import { isSameAccount } from '#shared/rules/dispatch/driver-identity.ts';
import { apiRequest } from '#common/api-request.ts';
import { askServer, askUnlessHeld, type Answer } from '#common/ask-server.ts';
import { readDay, noteReported, type LoadedDay } from './day.ts';
import { listEntries } from './entries.ts';
import type { Day } from './records.ts';
import type { Sender } from './send-entries.ts';

export async function isAllSent({ database, driver }: Sender) {
  return (await listEntries(database, driver)).every(({ state }) => state !== 'waiting');
}

/** The day as the server has it now. Only what differs from the stored one crosses the network. */
export async function loadDay(sender: Sender): Promise<Answer<{ day: LoadedDay; isWhole: boolean }>> {
  const { database, network, driver } = sender;
  const held = await readDay(database, driver);
  const request = apiRequest('get', '/api/phones/day', { query: { isAllSent: await isAllSent(sender) } });
  const answer = await askUnlessHeld(network, request, held?.version);
  const syncedAt = new Date().toISOString();
  if (answer.kind === 'unchanged') {
    return held
      ? { ...answer, kind: 'accepted', body: { day: { ...held, syncedAt }, isWhole: false } }
      : { kind: 'try-later' };
  }
  if (answer.kind !== 'accepted') return answer;

  const { user, jobs, droppedUuids, keptParts = [], ...rest } = answer.body;
  if (!isSameAccount(user, driver)) return { kind: 'signed-out' };
  const replaced = new Set([...(droppedUuids ?? []), ...jobs.map(({ uuid }) => uuid)]);
  const kept = droppedUuids && held ? held.jobs.filter(({ uuid }) => !replaced.has(uuid)) : [];
  for (const part of keptParts) Object.assign(rest, { [part]: held?.[part] });
  const day = { ...rest, jobs: [...kept, ...jobs], driverId: driver.id, driver, role: user.role };
  return { ...answer, body: { day: { ...day, epoch: answer.epoch, syncedAt }, isWhole: !droppedUuids } };
}

/** Tells the office which news is stored here and which the driver has seen. A failure is made up for next round. */
export async function sendReceipt({ database, network, driver }: Sender, day: Day, isSynced: boolean) {
  const onPhone = (day.news ?? []).map(({ revision }) => revision);
  const body = { driverId: driver.id, onPhone, seen: day.seenRevisions ?? [], isAllSent: isSynced };
  const answer = await askServer(network, apiRequest('post', '/api/phones/receipt', { body }));
  // On a phone too full to note this, the receipt merely goes again.
  if (answer.kind === 'accepted') await noteReported(database, day).catch(() => undefined);
  return answer;
}
