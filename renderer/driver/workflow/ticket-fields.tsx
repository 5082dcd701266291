import { useId, type KeyboardEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { translate, type TextKey } from '#shared/texts.ts';
import type { DumpPlan } from '../outbox/suggested-dump.ts';
import { Choice, Field, Problem } from '../parts/fields.tsx';
import { phone } from '../state/phone.ts';
import { likelyDump, NOT_LISTED, readTicketLbs, weightText, type Ticket } from './ticket.ts';

const units = ['tons', 'lbs', 'gross-tare'] as const;

/** The keyboard covers the button that finishes the job. */
function closeKeyboardOnEnter({ key, currentTarget }: KeyboardEvent<HTMLInputElement>) {
  if (key === 'Enter') currentTarget.blur();
}

type Props = { stop: DumpPlan; ticket: Ticket; problem: TextKey | undefined; onChange: (ticket: Ticket) => void };

/** The dump and the unit may be remembered ones, so they stand above the weight, where the eye has to pass them. */
export function TicketFields({ stop, ticket, problem, onChange }: Props) {
  const { t } = useTranslation();
  const netLbs = readTicketLbs(ticket).value;
  const problemText = problem && translate(t, problem);
  const bind = (name: Exclude<keyof Ticket, 'unit'>) => ({
    value: ticket[name],
    onChange: (value: string) => onChange({ ...ticket, [name]: value }),
  });

  return (
    <>
      <DumpField stop={stop} {...bind('dumpSiteId')} />
      <Choice
        label={t('driver.weight.unit')}
        columns={units.length}
        options={units.map((unit) => ({ value: unit, label: t(`driver.weight.units.${unit}`) }))}
        value={ticket.unit}
        onChange={(unit) => onChange({ ...ticket, unit })}
      />
      <div className="pair figures">
        {ticket.unit === 'gross-tare' ? (
          <>
            <Field label={t('driver.weight.gross')} inputMode="numeric" {...bind('gross')} />
            <Field label={t('driver.weight.tare')} inputMode="numeric" {...bind('tare')} />
          </>
        ) : (
          <Field
            label={t(`driver.weight.in.${ticket.unit}`)}
            placeholder={t(`driver.weight.example.${ticket.unit}`)}
            inputMode="decimal"
            aria-invalid={Boolean(problem)}
            {...bind('weight')}
          />
        )}
        <Field
          label={t('driver.weight.ticketNumber')}
          enterKeyHint="done"
          onKeyDown={closeKeyboardOnEnter}
          {...bind('scaleTicketNumber')}
        />
      </div>
      <Problem text={problemText} />
      {netLbs !== undefined && (
        <p className="notice" data-tone="success">
          <strong>{weightText(netLbs, t)}</strong>
        </p>
      )}
    </>
  );
}

function DumpField({ stop, value, onChange }: { stop: DumpPlan; value: string; onChange: (id: string) => void }) {
  const { t } = useTranslation();
  const id = useId();
  const { day, stops } = phone.useState();
  const dumpSites = day?.dumpSites ?? [];
  if (dumpSites.length === 0) return null;
  const likely = likelyDump(stop, stops, dumpSites);
  const planned = dumpSites.find((site) => site.id === stop.dropOffSiteId);
  const hint =
    planned && String(planned.id) !== value
      ? t('driver.weight.plannedSite', { name: planned.name })
      : likely.isRemembered && likely.id === value && t('driver.weight.rememberedSite');

  return (
    <div className="field">
      <label htmlFor={id}>{t('driver.weight.dumpSite')}</label>
      <select id={id} value={value} aria-describedby={`${id}-hint`} onChange={(event) => onChange(event.target.value)}>
        {value === '' && <option value="">{t('driver.weight.chooseSite')}</option>}
        {dumpSites.map((site) => (
          <option key={site.id} value={site.id}>
            {site.name}
          </option>
        ))}
        <option value={NOT_LISTED}>{t('driver.weight.otherSite')}</option>
      </select>
      {hint && (
        <small id={`${id}-hint`} className="hint" data-tone="caution">
          {hint}
        </small>
      )}
    </div>
  );
}
