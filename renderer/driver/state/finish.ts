// A job's ending, completed or a dry run. It is in the outbox at once, and can be undone until it leaves the phone.
import { t } from 'i18next';
import { linesAhead } from '#shared/rules/dispatch/field-actions.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import { checkedWork, type CheckedWork, type FieldsOf } from '#common/field-requests.ts';
import type { Stop } from '../outbox/stops.ts';
import { tryToRecord, unsentPhotos } from './actions.ts';
import { restoreDraft, shelveDraft } from './drafts.ts';
import { phone } from './phone.ts';
import { goToNextStop, openScreen } from './route.ts';
import { dropIfNeverSent } from './take-back.ts';
import { showToast } from './toast.ts';

async function finish(stop: Stop, ending: CheckedWork<'complete' | 'dry-run'>, title: string, message: string) {
  let release: (() => void) | undefined;
  const heldUntil = new Promise<void>((resolve) => (release = resolve));
  if (!(await tryToRecord(stop, ending, { heldUntil }))) return;
  shelveDraft(stop.uuid);
  goToNextStop();
  showToast('success', title, message, { run: () => undoEnding(stop), onOver: () => release?.() });
}

/** `readBack` has the boxes, the weight and the dump, while a wrong one can still be undone. */
export function completeJob(stop: Stop, fields: FieldsOf<'complete'>, readBack: string[]) {
  const isAllSent = unsentPhotos(stop).length === 0 && !phone.get().syncProblem;
  const title = t(isAllSent ? 'driver.toast.completed' : 'driver.toast.completedOnPhone');
  const detail = t(isAllSent ? 'driver.toast.completedDetail' : 'driver.toast.savedOnPhone');
  return finish(stop, checkedWork('complete', fields), title, [...readBack, detail].filter(Boolean).join('\n'));
}

export const reportDryRun = (stop: Stop, fields: FieldsOf<'dry-run'>) =>
  finish(stop, checkedWork('dry-run', fields), t('driver.toast.dry-run'), t('driver.toast.savedOnPhone'));

/** The ending, if the server cannot have seen it, nothing was added after it, and there is an open job to go back to. */
export function undoableEnding({ uuid }: Stop) {
  const { day, unsent } = phone.get();
  const last = unsent.findLast(
    (entry) => linesAhead(entry).includes(uuid) && entry.kind !== 'location' && entry.kind !== 'signature',
  );
  const isEnding = last?.kind === 'complete' || last?.kind === 'dry-run';
  const wouldReopen = day && [...day.jobs, ...day.withdrawn].some((job) => job.uuid === uuid && isOpen(job));
  return isEnding && !last.frozen && wouldReopen ? last : undefined;
}

export async function undoEnding(stop: Stop) {
  const ending = undoableEnding(stop);
  if (!ending || !(await dropIfNeverSent(ending.key))) {
    showToast('danger', t('driver.undo.tooLate'), t('driver.undo.tooLateDetail'));
    return;
  }
  restoreDraft(stop.uuid);
  openScreen(ending.kind === 'complete' ? 'work' : 'dry-run', stop.uuid);
}
