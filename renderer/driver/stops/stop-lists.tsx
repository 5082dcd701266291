import { useTranslation } from 'react-i18next';
import { dayOf } from '#shared/values/dates.ts';
import { isTicketMissing } from '#shared/values/job-kinds.ts';
import type { Stop } from '../outbox/stops.ts';
import { useFormat } from '../parts/use-format.ts';
import { ActiveCard } from './active-card.tsx';
import { FinishedCard } from './finished-card.tsx';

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
