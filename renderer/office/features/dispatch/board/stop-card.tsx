import { memo } from 'react';
import { useTranslation } from 'react-i18next';
import type { Stop } from '#shared/schemas/dispatch/board.ts';
import type { NewsOnBoard } from '#shared/schemas/dispatch/stop-news.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import { StatusBadge, ToneBadge } from '#office/components/display/badges.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { LateWorkBadge } from '#office/features/dispatch/conflicts/index.ts';
import { holdInBrief } from '#office/features/records/customers/index.ts';
import { workOf } from '#office/features/work/jobs/index.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { CardFrame, type CardProps } from './card-frame.tsx';
import { NewsMark } from './news-marks.tsx';
import classes from './stop-card.module.css';
import { materialWords } from './stop-words.ts';

type StopCardProps = CardProps & { stop: Stop; news: NewsOnBoard | undefined };

export const StopCard = memo(function StopCard({ stop, isLate, news, ...frame }: StopCardProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const isMovable = isOpen(stop);
  const material = materialWords(stop, t);

  return (
    <CardFrame
      {...frame}
      task={stop}
      className={classes.body}
      tooltip={[stop.customerName, stop.serviceAddress, material]}
    >
      <strong>
        {frame.number !== null && `${frame.number}. `}
        {stop.customerName ?? t(`common.jobTypes.${stop.type}`)}
      </strong>
      <span>{stop.serviceAddress}</span>
      {stop.customerName && <span className={classes.work}>{workOf(stop, t)}</span>}
      {material && <span className={classes.material}>{material}</span>}
      <span className={classes.marks}>
        #{stop.id} · {format.scheduledTime(stop)}
        {stop.status !== 'scheduled' && <StatusBadge status={stop.status} outcome={stop.outcome} />}
        {stop.customerOnHold && <ToneBadge tone="danger">{t('customers.onHold')}</ToneBadge>}
        {stop.isPinned && isMovable && <ToneBadge tone="neutral">{t('board.pin.mark')}</ToneBadge>}
        <LateWorkBadge jobId={stop.id} />
        {isLate && (
          <ToneBadge tone="danger">
            {t('board.late', { day: format.day(stop.scheduledDate, { month: 'short', day: 'numeric' }) })}
          </ToneBadge>
        )}
      </span>
      {isMovable && <Slot name="board.stop" jobId={stop.id} isYardDump={false} isCompact={false} />}
      {news && isMovable && <NewsMark news={news} />}
      {stop.hold?.balance && (
        <span className={classes.hold} data-tone="danger">
          {holdInBrief(t, stop.hold)}
        </span>
      )}
    </CardFrame>
  );
});
