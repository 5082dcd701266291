import { t } from 'i18next';
import { isSameAccount, isWorkOf, signedBy } from '#shared/rules/dispatch/driver-identity.ts';
import { lineOf, linesAhead, ON_BEHALF_HEADER } from '#shared/rules/dispatch/field-actions.ts';
import { rescueFile, type RescuedAction } from '#shared/schemas/dispatch/phones.ts';
import type { Driver } from '#shared/schemas/platform/users.ts';
import { apiRequest } from '#common/api-request.ts';
import { askServer, type Answer, type Network } from '#common/ask-server.ts';
import { requestFor } from '#common/field-requests.ts';

export type RescueReport = {
  total: number;
  loadedCount: number;
  conflictCount: number;
  refusals: { action: RescuedAction; message: string }[];
  /** Why some of it has to be loaded again. */
  interruption?: string;
};

async function readActions(file: Blob) {
  try {
    return rescueFile.parse(JSON.parse(await file.text())).actions;
  } catch {
    return undefined;
  }
}

type Crew = { body: Driver[]; epoch: string };

/** Until a restore, the file's own word is good, even for a driver who has since left. */
function driverOf(action: RescuedAction, { body: drivers, epoch }: Crew) {
  if (action.fields.dataEpoch === epoch) return action.driver;
  return (
    drivers.find((driver) => isSameAccount(driver, action.driver)) ??
    drivers.find((driver) => isWorkOf(driver, action, epoch))
  );
}

async function sendAction(network: Network, action: RescuedAction, crew: Crew): Promise<Answer<unknown>> {
  const { photo, key, fields } = action;
  const driver = driverOf(action, crew);
  if (!driver)
    return { kind: 'refused', message: t('phones.rescue.unknownDriver', { username: action.driver.username }) };

  const bytes = photo && Uint8Array.from(atob(photo.base64), (character) => character.charCodeAt(0));
  const request = requestFor(
    { ...action, ...signedBy(driver, fields) },
    bytes && new Blob([bytes], { type: photo.type }),
  );
  return askServer(network, request, { key, extraHeaders: { [ON_BEHALF_HEADER]: String(driver.id) } });
}

function whyNot(answer: Exclude<Answer<unknown>, { kind: 'accepted' }>) {
  return answer.kind === 'signed-out' ? t('errors.not_signed_in') : (answer.message ?? t('common.connectionError'));
}

/** Sends each action exactly as its phone would have, so the file and the phone can both arrive and count once. */
export async function sendRescueFile(network: Network, file: Blob, onProgress?: (report: RescueReport) => void) {
  const actions = await readActions(file);
  const report: RescueReport = { total: actions?.length ?? 0, loadedCount: 0, conflictCount: 0, refusals: [] };
  if (!actions) return { ...report, interruption: t('phones.rescue.unreadable') };
  const crew = await askServer(network, apiRequest('get', '/api/phones'));
  if (crew.kind !== 'accepted') return { ...report, interruption: whyNot(crew) };

  const stuck = new Set<string>();
  for (const action of actions) {
    if (linesAhead(action).some((line) => stuck.has(line))) continue;
    const answer = await sendAction(network, action, crew);
    if (answer.kind === 'accepted') {
      report.loadedCount += 1;
      // An extra can be answered with 202 too, but never waits under Late Driver Work.
      if (answer.status === 202 && action.kind !== 'extra') report.conflictCount += 1;
    } else if (answer.kind === 'refused') {
      report.refusals.push({ action, message: answer.message });
    } else {
      stuck.add(lineOf(action));
      report.interruption = whyNot(answer);
    }
    onProgress?.({ ...report });
  }
  return report;
}
