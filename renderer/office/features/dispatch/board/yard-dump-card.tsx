import { memo } from 'react';
import { useTranslation } from 'react-i18next';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { useYardDumpWords } from '#office/features/dispatch/yard-dumps/index.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { CardFrame, type CardProps } from './card-frame.tsx';
import classes from './stop-card.module.css';
import type { YardDump } from './tasks.ts';

export const YardDumpCard = memo(function YardDumpCard({ dump, isLate, ...frame }: CardProps & { dump: YardDump }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { box, whose, since, plannedDump } = useYardDumpWords()(dump);
  const isWaiting = dump.status === 'waiting';

  return (
    <CardFrame {...frame} task={dump} className={classes.body} tooltip={[box, whose, plannedDump]}>
      <strong>
        {frame.number !== null && `${frame.number}. `}
        {t('yardDumps.name')}
      </strong>
      {box && <span className={classes.load}>{box}</span>}
      <span>{whose}</span>
      {isWaiting && plannedDump && <span>{plannedDump}</span>}
      <span className={classes.marks}>
        #{dump.id} · {dump.dumpedAt ? format.instantTime(dump.dumpedAt) : since}
        {dump.isPinned && isWaiting && <ToneBadge tone="neutral">{t('board.pin.mark')}</ToneBadge>}
        {dump.status === 'dumped' && <ToneBadge tone="success">{t('yardDumps.dumped')}</ToneBadge>}
        {dump.status === 'needs-ticket' && <ToneBadge tone="warning">{t('jobs.ticketMissing')}</ToneBadge>}
        {isWaiting && isLate && dump.assignedDriverId !== null && (
          <ToneBadge tone="danger">
            {t('board.late', { day: format.day(dump.scheduledDate, { month: 'short', day: 'numeric' }) })}
          </ToneBadge>
        )}
      </span>
      {isWaiting && <Slot name="board.stop" jobId={dump.id} isYardDump isCompact={false} />}
    </CardFrame>
  );
});
