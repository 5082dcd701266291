import { useTranslation } from 'react-i18next';
import { isTicketMissing } from '#shared/values/job-kinds.ts';
import { formatPounds, formatTons } from '#shared/values/weight.ts';
import type { Stop } from '../outbox/stops.ts';
import { useFormat } from '../parts/use-format.ts';
import { openScreen } from '../state/route.ts';
import { Facts, StopHeading, StopNews } from './stop-parts.tsx';

export function FinishedCard({ stop }: { stop: Stop }) {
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
          [t('driver.weight.label'), weight],
          [t('driver.weight.ticketNumber'), stop.scaleTicketNumber],
          [t('driver.stop.instructions'), stop.driverNotes],
          [t('driver.stop.yourNotes'), stop.completionNotes],
        ]}
      />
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
    </article>
  );
}
