import { t } from 'i18next';
import { limits } from '#shared/limits.ts';
import { EXTRA_PHOTO_STEP } from '#shared/rules/work/photo-steps.ts';
import { checkedWork, type FieldsOf } from '#common/field-requests.ts';
import { preparePhoto } from '../device/prepare-photo.ts';
import type { Stop } from '../outbox/stops.ts';
import { causeOf } from './failure.ts';
import { phone } from './phone.ts';
import { acknowledge, record } from './record.ts';
import { openScreen } from './route.ts';
import { heldKeys, syncNow } from './syncing.ts';
import { showToast } from './toast.ts';

const isUploaded = (key: string) => !phone.get().unsent.some((entry) => entry.key === key);
export const unsentPhotos = (stop: Stop) =>
  phone.get().unsent.filter((entry) => entry.jobUuid === stop.uuid && entry.kind === 'photo');

/** Null, after telling the driver, when the phone could not store it. */
export async function tryToRecord(...action: Parameters<typeof record>) {
  try {
    return await record(...action);
  } catch (error) {
    showToast('danger', t(`driver.notSaved.${action[1].kind}`), t(`driver.notSaved.${causeOf(error)}`));
    return null;
  }
}

export async function startJob(stop: Stop) {
  const started = checkedWork('start', { status: 'in-progress', startTime: new Date().toISOString() });
  if (!(await tryToRecord(stop, started))) return;
  openScreen('work', stop.uuid);
  showToast('success', t('driver.toast.started'), t('driver.toast.startedDetail'));
  if (stop.news !== 'withdrawn') await acknowledge(stop);
}

export async function addScaleTicket(stop: Stop, fields: FieldsOf<'scale-ticket'>) {
  if (!(await tryToRecord(stop, checkedWork('scale-ticket', fields)))) return false;
  showToast('success', t('driver.toast.scale-ticket'), t('driver.toast.savedOnPhone'));
  return true;
}

/** Returns why each file that was not kept was not, to stay on screen until the driver takes another. */
export async function takePhotos(stop: Stop, step: string, files: File[]) {
  const problems: string[] = [];
  const occurredAtMs = Date.now() - files.length;
  let keptCount = 0;

  for (const [index, file] of files.entries()) {
    const isFull = stop.photos.length + keptCount >= limits.filesPerJob;
    const photo = isFull ? t('errors.too_many_files', { limit: limits.filesPerJob }) : await preparePhoto(file);
    if (typeof photo === 'string') {
      problems.push(`${file.name}: ${photo}`);
      showToast('danger', t('driver.photos.refused'), photo);
      continue;
    }
    // A millisecond apart, because the time is how a photo on the server is matched to its copy here.
    const occurredAt = new Date(occurredAtMs + index).toISOString();
    const saved = await tryToRecord(stop, checkedWork('photo', { step, occurredAt }), { photo });
    if (!saved) {
      problems.push(t('driver.photos.notSaved'));
      continue;
    }
    keptCount += 1;
    if (problems.length > 0) continue;
    const count = stop.photos.filter((each) => each.step === step).length + keptCount;
    showToast('success', t('driver.toast.captured'), t('driver.toast.capturedDetail', { count }));
    if (step !== EXTRA_PHOTO_STEP) continue;
    void saved.attempted.then(() => isUploaded(saved.key) && showToast('success', t('driver.toast.uploadedAtOnce')));
  }
  return problems;
}

export async function uploadPhotosNow(stop: Stop) {
  const keys = unsentPhotos(stop).map((entry) => entry.key);
  heldKeys.clear();
  await syncNow();
  const count = keys.filter(isUploaded).length;
  if (count > 0) showToast('success', t('driver.toast.uploaded'), t('driver.toast.uploadedDetail', { count }));
  else if (keys.length > 0) showToast('danger', t('driver.toast.uploadFailed'), t('driver.toast.uploadFailedDetail'));
}
