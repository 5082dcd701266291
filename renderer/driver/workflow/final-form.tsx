import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { translate } from '#shared/texts.ts';
import { timeOf, wallTimeAt } from '#shared/values/dates.ts';
import { weightRule } from '#shared/values/job-kinds.ts';
import { BoxFields } from '../boxes/box-fields.tsx';
import { ExtrasButton } from '../charges/charge-buttons.tsx';
import { ChargeLines, isItemized } from '../charges/charge-lines.tsx';
import { JobReport } from '../inspection/job-report.tsx';
import type { Stop } from '../outbox/stops.ts';
import { Field, NotesField } from '../parts/fields.tsx';
import { useFormat } from '../parts/use-format.ts';
import { SignButton } from '../proof/sign-button.tsx';
import { clock } from '../state/clock.ts';
import { mayLeaveInYard } from '../state/yard-dumps.ts';
import { Facts } from '../stops/stop-parts.tsx';
import { CollectedField } from './collected-field.tsx';
import { endsInYard, readCompletion, type CompletionDraft } from './completion.ts';
import { TicketFields } from './ticket-fields.tsx';
import { hasWeight } from './ticket.ts';

type Props = {
  stop: Stop;
  draft: CompletionDraft;
  onChange: (changes: Partial<CompletionDraft>) => void;
  /** Null until the driver changes it: the job then ends at the moment of the last tap. */
  typedTime: string | null;
  onTimeChange: (time: string) => void;
  showsProblems: boolean;
  onOpenExtras: () => void;
};

export function FinalForm({ stop, draft, onChange, typedTime, onTimeChange, showsProblems, onOpenExtras }: Props) {
  const { t } = useTranslation();
  const format = useFormat();
  const { timeZone } = format;
  const { now } = clock.useState();
  const rule = weightRule(stop.type);
  const { due, problems: found } = readCompletion(stop, draft, { typedTime, timeZone, now });
  const problems = showsProblems ? found : {};
  const isInYard = endsInYard(stop, draft);
  const collects = due !== undefined && due.cents !== 0;
  // A change by dispatch must not hide what is typed, or being typed.
  const [hadAmount] = useState(collects || draft.collected !== '');

  return (
    <>
      <h2>{t('driver.work.almostDone')}</h2>
      <JobReport stop={stop} />
      {rule === 'optional' && <p className="muted">{t('driver.weight.optional')}</p>}
      {(rule !== 'none' || hasWeight(draft.ticket)) && !draft.isTicketLater && (
        <TicketFields
          stop={stop}
          ticket={draft.ticket}
          problem={problems.weight}
          onChange={(ticket) => onChange({ ticket })}
        />
      )}
      {rule === 'required' && !isInYard && (
        <label className="check">
          <input
            type="checkbox"
            checked={draft.isTicketLater}
            onChange={(event) => onChange({ isTicketLater: event.target.checked, isInYard: false })}
          />
          {t('driver.ticket.later')}
        </label>
      )}
      {(isInYard || (mayLeaveInYard(stop) && !hasWeight(draft.ticket))) && (
        <label className="check">
          <input
            type="checkbox"
            checked={isInYard}
            onChange={({ target }) => onChange({ isTicketLater: target.checked, isInYard: target.checked })}
          />
          {t('driverYard.left')}
        </label>
      )}
      {draft.isTicketLater && (
        <p className="muted">{t(isInYard ? 'driverYard.leftHint' : 'driver.ticket.laterHint')}</p>
      )}
      <BoxFields stop={stop} draft={draft.boxes} onChange={(boxes) => onChange({ boxes })} />
      {due && isItemized(stop, due.lines) ? (
        <ChargeLines stop={stop} lines={due.lines} />
      ) : (
        <Facts facts={[[t('driver.stop.extras'), stop.extras?.map(format.extra).join('\n')]]} />
      )}
      <ExtrasButton stop={stop} onOpen={onOpenExtras} />
      <SignButton stop={stop} />
      {(hadAmount || collects) && (
        <CollectedField
          dueCents={due?.cents ?? null}
          value={draft.collected}
          problem={problems.collected && translate(t, problems.collected)}
          onChange={(collected) => onChange({ collected })}
        />
      )}
      <Field
        label={t('driver.work.time')}
        type="time"
        value={typedTime ?? timeOf(wallTimeAt(now, timeZone))}
        problem={problems.time && translate(t, problems.time)}
        onChange={onTimeChange}
      />
      <NotesField label={t('driver.work.notes')} value={draft.notes} onChange={(notes) => onChange({ notes })} />
    </>
  );
}
