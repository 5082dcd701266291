import { t } from 'i18next';
import type { Inspection } from '#shared/schemas/dispatch/inspections.ts';
import { checklistParts } from '#shared/values/inspection-parts.ts';
import { checkedWork } from '#common/field-requests.ts';
import { newUuid } from '#common/new-uuid.ts';
import { phone } from '../state/phone.ts';
import { recordAbout } from '../state/record-about.ts';
import { closeScreen, goToNextStop, openScreen } from '../state/route.ts';
import { dropIfNeverSent } from '../state/take-back.ts';
import { showToast } from '../state/toast.ts';
import { hasSafetyDefect, reportIn, type ShownReport } from './condition.ts';
import { blankDraft, keepDraft, readMiles, type Draft } from './draft.ts';
import type { Truck } from './use-trucks.ts';

const subjectOf = ({ uuid, number }: Truck) =>
  ({ type: 'truck', id: uuid, label: t('driverInspection.truck', { number }) }) as const;

/** "Truck 4 · 2 defects" */
export function summaryOf({ unitNumber, defects }: Pick<ShownReport, 'unitNumber'> & { defects: unknown[] }) {
  const count = defects.length;
  const found = count > 0 ? t('driverInspection.defectCount', { count }) : t('driverInspection.noDefects');
  return `${t('driverInspection.truck', { number: unitNumber })} · ${found}`;
}

/** It is in the outbox at once, and is held there while its Undo shows. */
export async function sendReport(truck: Truck, draft: Draft, jobUuid: string | undefined) {
  const defects = draft.defects.map(({ part, note, isUnsafe }) => ({ part, note, isUnsafe: isUnsafe === true }));
  const work = checkedWork('inspection', {
    uuid: draft.uuid,
    truckUuid: truck.uuid,
    unitNumber: truck.number,
    jobUuid: jobUuid ?? draft.jobUuid ?? '',
    odometer: readMiles(draft.odometer) ?? '',
    parts: JSON.stringify(checklistParts),
    isAllChecked: String(draft.isAllChecked),
    defects: JSON.stringify(defects),
    signature: draft.signature,
  });
  let release: (() => void) | undefined;
  const heldUntil = new Promise<void>((resolve) => (release = resolve));
  const key = await recordAbout(subjectOf(truck), work, { heldUntil });
  if (!key) return;

  keepDraft(null);
  if (jobUuid) openScreen('work', jobUuid);
  else goToNextStop();
  const summary = summaryOf({ unitNumber: truck.number, defects });
  const undo = { run: () => undoReport(key), onOver: () => release?.() };
  showToast(hasSafetyDefect({ defects }) ? 'danger' : 'success', t('driverInspection.form.signed'), summary, undo);
}

/** Gives the form back, if the server cannot have seen the report. It must be signed again. */
export async function undoReport(key: string) {
  const entry = phone.get().subjectWork.find((each) => each.key === key);
  if (!entry || !(await dropIfNeverSent(key))) {
    showToast('danger', t('driver.undo.tooLate'), t('driverInspection.form.tooLateDetail'));
    return;
  }
  const { truckUuid = null, odometer = '' } = entry.fields;
  const { defects, isAllChecked } = reportIn(entry);
  const job = phone.get().stops.find((stop) => stop.uuid === entry.fields.jobUuid);
  keepDraft({ ...blankDraft(), truckUuid, jobUuid: job?.uuid, odometer, defects, isAllChecked });
  openScreen('inspection', job?.uuid);
}

export async function signForRepairs(truck: Truck, reports: Inspection[], signature: string) {
  for (const { uuid: reportUuid, reviewOf } of reports) {
    const fields = { uuid: newUuid(), reportUuid, decisionUuid: reviewOf ?? '', signature };
    if (!(await recordAbout(subjectOf(truck), checkedWork('inspection-review', fields)))) return;
  }
  closeScreen();
  showToast('success', t('driverInspection.review.signed'), subjectOf(truck).label);
}
