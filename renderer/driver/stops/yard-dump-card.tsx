import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import type { YardLoad } from '../outbox/yard-dumps.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { useFormat } from '../parts/use-format.ts';
import { phone } from '../state/phone.ts';
import { openScreen } from '../state/route.ts';
import { noteWithdrawn } from '../state/yard-dumps.ts';
import { Facts, MapsLink } from './stop-parts.tsx';

export const boxText = ({ containerNumber, size }: YardLoad, t: TFunction) =>
  containerNumber ? t('driverYard.box', { number: containerNumber }) : size;

export function YardDumpCard({ load, isNext = false }: { load: YardLoad; isNext?: boolean }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { driver } = phone.useState();
  const isWaiting = load.status === 'waiting';
  const isWithdrawn = isWaiting && load.loadedInEpoch !== undefined;

  return (
    <article
      className="card stack"
      aria-label={t('driverYard.title', { id: load.id })}
      data-news={isWithdrawn ? 'withdrawn' : undefined}
    >
      {isWithdrawn && (
        <div className="notice stop-news" data-tone="danger">
          <strong>{t('stopNews.kinds.taken')}</strong>
          <ActionButton className="button" onPress={() => noteWithdrawn(load)}>
            {t('stopNews.seen')}
          </ActionButton>
          <small>{t('driverYard.withdrawn')}</small>
        </div>
      )}
      <div>
        <p className="service" data-tone="info">
          {t('driverYard.title', { id: load.id })}
        </p>
        <h3 className="customer">{boxText(load, t) ?? t('driverYard.load')}</h3>
        {load.customerName && <p className="address">{t('driverYard.whose', { name: load.customerName })}</p>}
      </div>
      <Facts
        facts={[
          [t('driverYard.size'), load.containerNumber && load.size],
          [t('driver.stop.material'), load.material],
          [t('driverYard.since'), isWaiting && format.instant(load.loadedAt)],
          [t('driver.work.goTo'), isWaiting && [load.dumpName, load.dumpAddress].filter(Boolean).join(', ')],
          [t('driverYard.givenTo'), isWaiting && load.assignedDriverId !== driver?.id && load.driverName],
        ]}
      />
      {!isWaiting && (
        <p className="notice" data-tone="caution">
          {t('driver.ticket.missing')}
        </p>
      )}
      <button
        type="button"
        className={isNext ? 'button primary' : 'button strong'}
        onClick={() => openScreen('yard-dump', load.uuid)}
      >
        {t(isWaiting ? 'driverYard.dump' : 'driver.ticket.add')}
      </button>
      {isWaiting && <MapsLink address={load.dumpAddress} />}
    </article>
  );
}
