import { useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isBlank } from '#shared/values/blank.ts';
import { SignaturePad } from '#common/signature-pad.tsx';
import { ActionButton } from '../parts/action-button.tsx';
import { Field, Problem } from '../parts/fields.tsx';
import { Sheet } from '../parts/sheet.tsx';
import { ask } from '../state/question.ts';
import { sendReport } from './actions.ts';
import { Checklist } from './checklist.tsx';
import { keepDraft, readDraft, readMiles, type Draft } from './draft.ts';
import { GroundedNotice } from './truck-notices.tsx';
import { useTrucks } from './use-trucks.ts';

/** The last reading may be weeks old, so this catches only a digit too many, or a wrong one in front. */
const LIKELY_STEP_MILES = { least: -25, most: 5000 };

const withCommas = (miles: number) => miles.toLocaleString('en-US');

/** With a `jobUuid`, it is part of that inspection job. */
export function ReportScreen({ jobUuid }: { jobUuid: string | undefined }) {
  const { t } = useTranslation();
  const truckFieldId = useId();
  const { trucks, mine } = useTrucks();
  const [draft, setDraft] = useState(readDraft);
  const [showsProblems, setShowsProblems] = useState(false);
  const likely = mine ?? (trucks.length === 1 ? trucks[0] : undefined);
  const truck = draft.truckUuid ? trucks.find(({ uuid }) => uuid === draft.truckUuid) : likely;
  const miles = readMiles(draft.odometer);
  const hasDefects = draft.defects.length > 0;

  function update(changes: Partial<Draft>) {
    // Once begun, the report stays with its truck, whatever dispatch changes meanwhile.
    const changed = { jobUuid, ...draft, truckUuid: truck?.uuid ?? null, ...changes };
    setDraft(changed);
    keepDraft(changed);
  }

  const problems = {
    truck: !truck && t('driverInspection.form.chooseTruck'),
    odometer: miles === undefined && t('driverInspection.form.digitsOnly'),
    defects: draft.defects.some(({ note, isUnsafe }) => isBlank(note) || isUnsafe === null),
    check: !draft.isAllChecked && !hasDefects && t('driverInspection.form.confirmOrMark'),
    signature: !draft.signature && t('driverInspection.form.sign'),
  };
  // One at a time, from the top: each scrolls itself into view.
  const firstProblem = showsProblems && Object.entries(problems).find(([, problem]) => problem)?.[0];
  const shown = (name: 'truck' | 'odometer' | 'check' | 'signature') =>
    (firstProblem === name && problems[name]) || undefined;

  function confirmMiles(typed: number, last: number) {
    const step = typed - last;
    if (step >= LIKELY_STEP_MILES.least && step <= LIKELY_STEP_MILES.most) return true;
    return ask({
      title: t('driverInspection.form.odometerDoubt'),
      lines: [t('driverInspection.form.odometerDoubtDetail', { typed: withCommas(typed), last: withCommas(last) })],
      yes: t('driverInspection.form.odometerIsRight'),
    });
  }

  async function send() {
    setShowsProblems(true);
    if (!truck || Object.values(problems).some(Boolean)) return;
    if (miles && truck.miles && !(await confirmMiles(Number(miles), truck.miles))) return;
    await sendReport(truck, draft, jobUuid);
  }

  const grounds = draft.defects.some(({ isUnsafe }) => isUnsafe);
  const footer = (
    <ActionButton onPress={send}>{t(`driverInspection.form.${grounds ? 'submitUnsafe' : 'submit'}`)}</ActionButton>
  );
  return (
    <Sheet
      title={t('driverInspection.report.title')}
      subtitle={truck && t('driverInspection.truck', { number: truck.number })}
      footer={footer}
    >
      <div className="pair truck-fields">
        <div className="field">
          <label htmlFor={truckFieldId}>{t('driverInspection.form.truck')}</label>
          <select
            id={truckFieldId}
            value={truck?.uuid ?? ''}
            aria-invalid={Boolean(shown('truck'))}
            onChange={(event) => update({ truckUuid: event.target.value })}
          >
            {!truck && <option value="" aria-label={t('driverInspection.form.chooseTruck')} />}
            {trucks.map(({ uuid, number }) => (
              <option key={uuid} value={uuid}>
                {number}
              </option>
            ))}
          </select>
          <Problem text={shown('truck')} />
        </div>
        <Field
          label={t('driverInspection.form.odometer')}
          inputMode="numeric"
          placeholder={truck?.miles ? t('driverInspection.form.lastReading', { miles: withCommas(truck.miles) }) : ''}
          value={draft.odometer}
          problem={shown('odometer')}
          onChange={(odometer) => update({ odometer })}
        />
      </div>
      {truck?.isGrounded && <GroundedNotice truck={truck} />}
      <Checklist
        defects={draft.defects}
        showsProblems={firstProblem === 'defects'}
        onChange={(defects) => update({ defects })}
      />
      <label className="check card">
        <input
          type="checkbox"
          checked={draft.isAllChecked}
          onChange={(event) => update({ isAllChecked: event.target.checked })}
        />
        {t(`driverInspection.form.${hasDefects ? 'restChecked' : 'allChecked'}`)}
      </label>
      <Problem text={shown('check')} />
      <SignaturePad
        label={t('driverInspection.form.signature')}
        value={draft.signature}
        onChange={(signature) => update({ signature })}
      />
      <Problem text={shown('signature')} />
    </Sheet>
  );
}
