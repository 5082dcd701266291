import { useTranslation } from 'react-i18next';
import { dayOf } from '#shared/values/dates.ts';
import { isTicketMissing } from '#shared/values/job-kinds.ts';
import { formatPounds, formatTons } from '#shared/values/weight.ts';
import { boxFacts } from '#driver/boxes/box-draft.ts';
import { Balance } from '#driver/charges/balance.tsx';
import { ChargeButtons } from '#driver/charges/charge-buttons.tsx';
import type { Stop } from '#driver/outbox/stops.ts';
import { useFormat } from '#driver/parts/use-format.ts';
import { SignButton } from '#driver/proof/sign-button.tsx';
import { openScreen } from '#driver/state/route.ts';
import { ActiveCard } from './active-card.tsx';
import { Facts, materialsOf, StopHeading, StopNews } from './stop-parts.tsx';
import { UndoEndingButton } from './undo-buttons.tsx';

export function ActiveStops({ stops }: { stops: Stop[] }) {
  const { t } = useTranslation();
  const format = useFormat();
  const own = stops.filter((stop) => stop.news !== 'withdrawn');
  const next = own.find((stop) => stop.status === 'in-progress') ?? own[0];
  const dates = [...new Set(stops.map((stop) => dayOf(stop.scheduledDate)))];

  return (
    <>
      <h1 className="list-title">{t('driver.day.activeTitle')}</h1>
      {stops.length === 0 && <p className="empty">{t('driver.day.noActive')}</p>}
      {dates.map((date) => (
        <section key={date} className="stack">
          <h2 className="day-title">
            {format.day(date)}
            {format.isOverdue(date) && ` · ${t('driver.day.overdue')}`}
          </h2>
          {stops
            .filter((stop) => dayOf(stop.scheduledDate) === date)
            .map((stop) => (
              <ActiveCard key={stop.uuid} stop={stop} isNext={stop === next} />
            ))}
        </section>
      ))}
    </>
  );
}

const finishedAt = (stop: Stop) => stop.completionTime ?? stop.cancelledTime ?? '';

/** Those that still need a scale ticket come first, then the most recent. */
export function FinishedStops({ stops }: { stops: Stop[] }) {
  const { t } = useTranslation();
  const sorted = stops.toSorted(
    (first, second) =>
      Number(isTicketMissing(second)) - Number(isTicketMissing(first)) ||
      finishedAt(second).localeCompare(finishedAt(first)),
  );
  return (
    <>
      <h1 className="list-title">{t('driver.day.finishedTitle')}</h1>
      {stops.length === 0 && <p className="empty">{t('driver.day.noFinished')}</p>}
      {sorted.map((stop) => (
        <FinishedCard key={stop.uuid} stop={stop} />
      ))}
    </>
  );
}

function FinishedCard({ stop }: { stop: Stop }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { weightLbs, dryRunReason } = stop;
  const finishedAt = dryRunReason ? stop.cancelledTime : stop.completionTime;
  const weight =
    weightLbs !== null && t('driver.weight.both', { tons: formatTons(weightLbs), pounds: formatPounds(weightLbs) });

  return (
    <article className="card stack" aria-label={t('driver.stop.number', { id: stop.id })} data-news={stop.news}>
      <StopNews stop={stop} />
      <StopHeading stop={stop} />
      <Facts
        facts={[
          [t('driver.stop.finished'), finishedAt ? format.instant(finishedAt) : t('driver.stop.recently')],
          [t('driver.dryRun.reason'), dryRunReason && t(`common.dryRunReasons.${dryRunReason}`)],
          ...boxFacts(stop.type, stop, t),
          ...materialsOf(stop, t),
          [t('driver.stop.extras'), stop.extras?.map(format.extra).join('\n')],
          [t('driver.stop.po'), stop.poNumber],
          [t('driver.weight.label'), weight],
          [t('driver.weight.ticketNumber'), stop.scaleTicketNumber],
          [t('driver.stop.instructions'), stop.driverNotes],
          [t('driver.stop.yourNotes'), stop.completionNotes],
        ]}
      />
      <Balance stop={stop} />
      {isTicketMissing(stop) && (
        <>
          <p className="notice" data-tone="caution">
            {t('driver.ticket.missing')}
          </p>
          <button type="button" className="button primary" onClick={() => openScreen('ticket', stop.uuid)}>
            {t('driver.ticket.add')}
          </button>
        </>
      )}
      <ChargeButtons stop={stop} />
      <SignButton stop={stop} />
      <UndoEndingButton stop={stop} />
    </article>
  );
}
