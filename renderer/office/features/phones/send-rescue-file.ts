import { t } from 'i18next';
import { askServer } from '#common/ask-server.ts';
import { ON_BEHALF_HEADER, requestFor } from '#shared/rules/field-actions.ts';
import { rescueFile, type RescuedAction } from '#shared/schemas/phones.ts';

export type RescueReport = {
  total: number;
  loadedCount: number;
  conflictCount: number;
  refusals: { action: RescuedAction; message: string }[];
  /** Why loading stopped before the end. */
  interruption?: string;
};

async function readActions(file: File) {
  try {
    return rescueFile.parse(JSON.parse(await file.text())).actions;
  } catch {
    return undefined;
  }
}

function sendAction(action: RescuedAction) {
  const { photo, key, driver } = action;
  const bytes = photo && Uint8Array.from(atob(photo.base64), (character) => character.charCodeAt(0));
  const request = requestFor(action, bytes && new Blob([bytes], { type: photo.type }));
  return askServer(fetch, { ...request, key, extraHeaders: { [ON_BEHALF_HEADER]: String(driver.id) } });
}

/** Sends each action exactly as its phone would have, so the file and the phone can both arrive and count once. */
export async function sendRescueFile(file: File, onProgress: (report: RescueReport) => void) {
  const actions = await readActions(file);
  const report: RescueReport = { total: actions?.length ?? 0, loadedCount: 0, conflictCount: 0, refusals: [] };
  if (!actions) return { ...report, interruption: t('phones.rescue.unreadable') };

  for (const action of actions) {
    const answer = await sendAction(action);
    if (answer.kind === 'signed-out') return { ...report, interruption: t('errors.not_signed_in') };
    if (answer.kind === 'try-later') return { ...report, interruption: answer.message ?? t('common.connectionError') };

    if (answer.kind === 'refused') report.refusals.push({ action, message: answer.message });
    else report.loadedCount += 1;
    if (answer.kind === 'accepted' && answer.status === 202) report.conflictCount += 1;
    onProgress({ ...report });
  }
  return report;
}
