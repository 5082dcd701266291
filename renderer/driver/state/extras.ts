import { t } from 'i18next';
import { amendUnsentExtra, extraChange, newExtra, type OfferedFee, type StopExtra } from '../outbox/extras.ts';
import type { Stop } from '../outbox/stops.ts';
import { tryToRecord } from './actions.ts';
import { database, showStoredWork } from './phone.ts';
import { showToast } from './toast.ts';

export async function addExtra(stop: Stop, fee: OfferedFee, quantity: number) {
  if (!(await tryToRecord(stop, newExtra(stop, fee, quantity)))) return false;
  showToast('success', t('driver.toast.extra'), t('driver.toast.savedOnPhone'));
  return true;
}

/** A quantity of 0 takes it back. */
export async function changeExtra(stop: Stop, { uuid, quantity: before }: StopExtra, quantity: number) {
  if (quantity === before) return true;
  if (await amendUnsentExtra(database, uuid, quantity).catch(() => false)) await showStoredWork();
  else if (!(await tryToRecord(stop, extraChange(uuid, quantity)))) return false;
  showToast('info', t(quantity === 0 ? 'driver.toast.extraRemoved' : 'driver.toast.change-extra'));
  return true;
}
