import { IconMapPin } from '@tabler/icons-react';
import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import { detailText } from '#shared/rules/dispatch/stop-news-text.ts';
import { readableNotes } from '#shared/rules/work/job-notes.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import { mapsUrl } from '#common/maps-url.ts';
import type { Stop } from '../outbox/stops.ts';
import { useFormat } from '../parts/use-format.ts';
import { acknowledge } from '../state/record.ts';
import { WaitingWork } from './late-work.tsx';

export function StopHeading({ stop }: { stop: Stop }) {
  const { t } = useTranslation();
  const format = useFormat();
  // Only open jobs stand under a day's heading.
  const Name = isOpen(stop) ? 'h3' : 'h2';
  return (
    <>
      <div className="badges">
        <strong>{t('driver.stop.number', { id: stop.id })}</strong>
        <span className="badge" data-tone={stop.status}>
          {stop.outcome === 'dry-run' ? t('common.dryRun') : t(`common.jobStatuses.${stop.status}`)}
        </span>
        {stop.hasUnsentWork && (
          <span className="badge" data-tone="neutral">
            {t('driver.stop.savedOnPhone')}
          </span>
        )}
      </div>
      <div>
        {stop.customerName && (
          <p className="service" data-tone={stop.type}>
            {format.service(stop)}
          </p>
        )}
        <Name className="customer">{stop.customerName ?? t(`common.jobTypes.${stop.type}`)}</Name>
        {stop.serviceAddress && <p className="address">{stop.serviceAddress}</p>}
      </div>
      <WaitingWork stop={stop} />
    </>
  );
}

export function StopNews({ stop }: { stop: Stop }) {
  const { t } = useTranslation();
  const { unseen } = stop;
  if (!unseen) return null;
  const isWithdrawn = stop.news === 'withdrawn';
  const lines = isWithdrawn
    ? [
        t(
          stop.isWithOffice
            ? 'stopNews.withOffice'
            : `stopNews.${unseen.kind === 'cancelled' ? 'cancelled' : 'taken'}Detail`,
        ),
      ]
    : stop.changes.map((detail) => detailText(detail, unseen, t));

  return (
    <div className="notice stop-news" data-tone={isWithdrawn ? 'danger' : 'warning'}>
      <strong>{t(`stopNews.kinds.${isWithdrawn ? 'taken' : unseen.kind}`)}</strong>
      <button type="button" className="button" onClick={() => acknowledge(stop)}>
        {t('stopNews.seen')}
      </button>
      {lines.map((line) => (
        <small key={line}>{line}</small>
      ))}
    </div>
  );
}

export function MapsLink({ address }: { address: string | null }) {
  const { t } = useTranslation();
  if (!address) return null;
  return (
    <a className="button" href={mapsUrl(address)} target="_blank" rel="noreferrer">
      <IconMapPin />
      {t('driver.stop.maps')}
    </a>
  );
}

type Fact = [label: string, value: string | null | undefined | false];

/** An older job may hold a copy of its site's notes, which need not be read twice. */
export const notesOf = ({ site, driverNotes, notes }: Stop, t: TFunction): Fact[] => [
  [t('driver.stop.siteNotes'), site?.notes],
  [t('driver.stop.instructions'), driverNotes],
  [t('driver.stop.notes'), notes !== site?.notes && readableNotes(notes, t)],
];

/** An exchange leaves a box for one material, and may haul another. */
export const materialsOf = ({ material, loadMaterial }: Stop, t: TFunction): Fact[] => [
  [t('driver.stop.material'), material],
  [t('driver.stop.hauled'), loadMaterial],
];

export function Facts({ facts }: { facts: Fact[] }) {
  return (
    <dl className="facts">
      {facts
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
