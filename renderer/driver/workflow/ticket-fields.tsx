import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import { translate, type TextKey } from '#shared/texts.ts';
import { formatPounds, formatTons } from '#shared/values/weight.ts';
import { Choice, Field, Problem } from '../parts/fields.tsx';
import { phone } from '../state/phone.ts';
import { NOT_LISTED, readTicketLbs, type Ticket } from './ticket.ts';

const units = ['tons', 'lbs', 'gross-tare'] as const;

type Props = { ticket: Ticket; problem: TextKey | undefined; onChange: (ticket: Ticket) => void };

export function TicketFields({ ticket, problem, onChange }: Props) {
  const { t } = useTranslation();
  const siteId = useId();
  const dumpSites = phone.useState().day?.dumpSites ?? [];
  const netLbs = readTicketLbs(ticket).value;
  const problemText = problem && translate(t, problem);
  const bind = (name: Exclude<keyof Ticket, 'unit'>) => ({
    value: ticket[name],
    onChange: (value: string) => onChange({ ...ticket, [name]: value }),
  });

  return (
    <>
      <Choice
        label={t('driver.weight.unit')}
        columns={units.length}
        options={units.map((unit) => ({ value: unit, label: t(`driver.weight.units.${unit}`) }))}
        value={ticket.unit}
        onChange={(unit) => onChange({ ...ticket, unit })}
      />
      {ticket.unit === 'gross-tare' ? (
        <>
          <div className="pair">
            <Field label={t('driver.weight.gross')} inputMode="numeric" {...bind('gross')} />
            <Field label={t('driver.weight.tare')} inputMode="numeric" {...bind('tare')} />
          </div>
          <Problem text={problemText} />
        </>
      ) : (
        <Field
          label={t(`driver.weight.in.${ticket.unit}`)}
          placeholder={t(`driver.weight.example.${ticket.unit}`)}
          inputMode="decimal"
          problem={problemText}
          {...bind('weight')}
        />
      )}
      {netLbs !== undefined && (
        <p className="notice" data-tone="success">
          <strong>{t('driver.weight.both', { tons: formatTons(netLbs), pounds: formatPounds(netLbs) })}</strong>
        </p>
      )}
      <Field label={t('driver.weight.ticketNumber')} {...bind('scaleTicketNumber')} />
      {dumpSites.length > 0 && (
        <div className="field">
          <label htmlFor={siteId}>{t('driver.weight.dumpSite')}</label>
          <select
            id={siteId}
            value={ticket.dumpSiteId}
            onChange={(event) => onChange({ ...ticket, dumpSiteId: event.target.value })}
          >
            {ticket.dumpSiteId === '' && <option value="">{t('driver.weight.chooseSite')}</option>}
            {dumpSites.map((site) => (
              <option key={site.id} value={site.id}>
                {site.name}
              </option>
            ))}
            <option value={NOT_LISTED}>{t('driver.weight.otherSite')}</option>
          </select>
        </div>
      )}
    </>
  );
}
