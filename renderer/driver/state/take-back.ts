import { t } from 'i18next';
import type { JobWorkKind } from '#shared/rules/dispatch/field-actions.ts';
import { checkedWork, type CheckedWork } from '#common/field-requests.ts';
import { listEntries, removeEntries } from '../outbox/entries.ts';
import type { Stop, StopPhoto } from '../outbox/stops.ts';
import { tryToRecord } from './actions.ts';
import { database, phone, showStoredWork } from './phone.ts';
import { closeScreen } from './route.ts';
import { showToast } from './toast.ts';

/** Whether the entry was dropped, which it is only if the server cannot have seen it. */
export async function dropIfNeverSent(key: string) {
  try {
    await removeEntries(database, (entry) => entry.key === key && !entry.frozen);
    await showStoredWork();
    return (await listEntries(database)).every((entry) => entry.key !== key);
  } catch {
    return false;
  }
}

/** A mistake that has not left the phone is simply dropped. Any other is followed by its undoing. */
async function takeBack(stop: Stop, waitingKey: string | undefined, undoing: CheckedWork<JobWorkKind>) {
  const isDropped = waitingKey !== undefined && (await dropIfNeverSent(waitingKey));
  return isDropped || (await tryToRecord(stop, undoing)) !== null;
}

export async function undoStart(stop: Stop) {
  const start = phone.get().unsent.findLast(({ jobUuid, kind }) => jobUuid === stop.uuid && kind === 'start');
  if (!(await takeBack(stop, start?.key, checkedWork('undo-start', {})))) return;
  closeScreen();
  showToast('info', t('driver.toast.undo-start'));
}

export async function removePhoto(stop: Stop, { entryKey, isUploaded, step, takenAt }: StopPhoto) {
  const removal = checkedWork('remove-photo', { step, takenAt });
  if (await takeBack(stop, isUploaded ? undefined : entryKey, removal))
    showToast('info', t('driver.toast.remove-photo'));
}
