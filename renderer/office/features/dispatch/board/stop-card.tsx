import { IconArrowsMove } from '@tabler/icons-react';
import { memo, useRef, type KeyboardEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { Stop } from '#shared/schemas/dispatch/board.ts';
import type { NewsOnBoard } from '#shared/schemas/dispatch/stop-news.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import { StatusBadge, ToneBadge } from '#office/components/display/badges.tsx';
import { LateWorkBadge } from '#office/features/dispatch/conflicts/index.ts';
import { holdInBrief } from '#office/features/records/customers/index.ts';
import { workOf } from '#office/features/work/jobs/index.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { useDraggableStop } from './dragging.ts';
import { NewsMark } from './news-marks.tsx';
import classes from './stop-card.module.css';
import { materialWords } from './stop-words.ts';

export type StopCommand = 'open' | 'move' | Step;

const stepsByKey: Partial<Record<string, Step>> = {
  ArrowUp: { right: 0, down: -1 },
  ArrowDown: { right: 0, down: 1 },
  ArrowLeft: { right: -1, down: 0 },
  ArrowRight: { right: 1, down: 0 },
};

type StopCardProps = {
  stop: Stop;
  /** Its place among the driver's open stops. */
  number: number | null;
  isLate: boolean;
  news: NewsOnBoard | undefined;
  onCommand: (jobId: number, command: StopCommand) => void;
};

export const StopCard = memo(function StopCard({ stop, number, isLate, news, onCommand }: StopCardProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const body = useRef<HTMLButtonElement>(null);
  const isMovable = isOpen(stop);
  const material = materialWords(stop, t);
  const ref = useDraggableStop(stop.id, isMovable, number !== null);

  function followArrow(event: KeyboardEvent) {
    const step = stepsByKey[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    if (event.shiftKey && isMovable) onCommand(stop.id, step);
    if (!event.shiftKey && body.current) focusNeighbour(body.current, step);
  }

  return (
    <li ref={ref} className={classes.stop} data-tone={stop.type} data-finished={!isMovable || undefined}>
      <button
        ref={body}
        type="button"
        className={classes.body}
        data-stop={stop.id}
        title={[stop.customerName, stop.serviceAddress, material].filter(Boolean).join('\n')}
        onClick={() => onCommand(stop.id, 'open')}
        onKeyDown={followArrow}
      >
        <strong>
          {number !== null && `${number}. `}
          {stop.customerName ?? t(`common.jobTypes.${stop.type}`)}
        </strong>
        <span>{stop.serviceAddress}</span>
        {stop.customerName && <span className={classes.work}>{workOf(stop, t)}</span>}
        {material && <span className={classes.material}>{material}</span>}
        <span className={classes.marks}>
          #{stop.id} · {format.scheduledTime(stop)}
          {stop.status !== 'scheduled' && <StatusBadge status={stop.status} outcome={stop.outcome} />}
          {stop.customerOnHold && <ToneBadge tone="danger">{t('customers.onHold')}</ToneBadge>}
          <LateWorkBadge jobId={stop.id} />
          {isLate && (
            <ToneBadge tone="danger">
              {t('board.late', { day: format.day(stop.scheduledDate, { month: 'short', day: 'numeric' }) })}
            </ToneBadge>
          )}
        </span>
        {news && isMovable && <NewsMark news={news} />}
        {stop.hold?.balance && (
          <span className={classes.hold} data-tone="danger">
            {holdInBrief(t, stop.hold)}
          </span>
        )}
      </button>
      {isMovable && (
        <button
          type="button"
          className={classes.move}
          aria-label={t('board.moveStop', { id: stop.id })}
          onClick={() => onCommand(stop.id, 'move')}
          onKeyDown={followArrow}
        >
          <IconArrowsMove size={15} />
        </button>
      )}
    </li>
  );
});

type Step = { right: number; down: number };

const cardsIn = (column: Element) => [...column.querySelectorAll<HTMLElement>('[data-stop]')];

/** Tab alone would take hundreds of presses to cross a busy board. Empty columns are passed over. */
function focusNeighbour(card: HTMLElement, { right, down }: Step) {
  const columns = [...(card.closest('section')?.parentElement?.children ?? [])]
    .map(cardsIn)
    .filter((cards) => cards.length > 0);
  const own = columns.find((cards) => cards.includes(card));
  if (!own) return;
  const target = columns[columns.indexOf(own) + right];
  target?.[Math.min(own.indexOf(card), target.length - 1) + down]?.focus();
}
