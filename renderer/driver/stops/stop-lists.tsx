import { useTranslation } from 'react-i18next';
import { inRouteOrder } from '#shared/rules/dispatch/route-order.ts';
import { haulerOwesTicket, wasLeftInYard } from '#shared/rules/dispatch/yard-loads.ts';
import { dayOf } from '#shared/values/dates.ts';
import { formatPounds, formatTons } from '#shared/values/weight.ts';
import { boxFacts } from '#driver/boxes/box-draft.ts';
import { Balance } from '#driver/charges/balance.tsx';
import { ChargeButtons } from '#driver/charges/charge-buttons.tsx';
import type { Stop } from '#driver/outbox/stops.ts';
import { useFormat } from '#driver/parts/use-format.ts';
import { SignButton } from '#driver/proof/sign-button.tsx';
import { phone } from '#driver/state/phone.ts';
import { openScreen } from '#driver/state/route.ts';
import { ActiveCard } from './active-card.tsx';
import { Facts, materialsOf, StopHeading, StopNews } from './stop-parts.tsx';
import { UndoEndingButton } from './undo-buttons.tsx';
import { YardDumpCard } from './yard-dump-card.tsx';

export function ActiveStops({ stops }: { stops: Stop[] }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { yardLoads, driver } = phone.useState();
  const given = yardLoads.filter(
    ({ status, assignedDriverId }) => status === 'waiting' && assignedDriverId === driver?.id,
  );
  const otherLoads = yardLoads.filter((load) => !given.includes(load));
  const route = [...stops, ...given].sort(inRouteOrder);
  const own = route.filter((stop) => ('isYardDump' in stop ? !stop.loadedInEpoch : stop.news !== 'withdrawn'));
  const next = own.find((stop) => stop.status === 'in-progress') ?? own[0];
  const dates = [...new Set(route.map((stop) => dayOf(stop.scheduledDate)))];

  return (
    <>
      <h1 className="list-title">{t('driver.day.activeTitle')}</h1>
      {stops.length + yardLoads.length === 0 && <p className="empty">{t('driver.day.noActive')}</p>}
      {dates.map((date) => (
        <section key={date} className="stack">
          <h2 className="day-title">
            {format.day(date)}
            {format.isOverdue(date) && ` · ${t('driver.day.overdue')}`}
          </h2>
          {route
            .filter((stop) => dayOf(stop.scheduledDate) === date)
            .map((stop) =>
              'isYardDump' in stop ? (
                <YardDumpCard key={`yard-${stop.uuid}`} load={stop} isNext={stop === next} />
              ) : (
                <ActiveCard key={stop.uuid} stop={stop} isNext={stop === next} />
              ),
            )}
        </section>
      ))}
      {otherLoads.length > 0 && (
        <section className="stack">
          <h2 className="day-title">{t('driverYard.others')}</h2>
          {otherLoads.map((load) => (
            <YardDumpCard key={load.uuid} load={load} />
          ))}
        </section>
      )}
    </>
  );
}

const finishedAt = (stop: Stop) => stop.completionTime ?? stop.cancelledTime ?? '';

/** Those that still need a scale ticket come first, then the most recent. */
export function FinishedStops({ stops }: { stops: Stop[] }) {
  const { t } = useTranslation();
  const sorted = stops.toSorted(
    (first, second) =>
      Number(haulerOwesTicket(second)) - Number(haulerOwesTicket(first)) ||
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
          [t('driverYard.load'), wasLeftInYard(stop) && t('driverYard.left')],
          [t('driver.weight.label'), weight],
          [t('driver.weight.ticketNumber'), stop.scaleTicketNumber],
          [t('driver.stop.instructions'), stop.driverNotes],
          [t('driver.stop.yourNotes'), stop.completionNotes],
        ]}
      />
      <Balance stop={stop} />
      {haulerOwesTicket(stop) && (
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
