import { IconArrowsMove } from '@tabler/icons-react';
import { useRef, type KeyboardEvent, type ReactNode } from 'react';
import { useDraggableStop } from './dragging.ts';
import classes from './stop-card.module.css';

type Step = { right: number; down: number };

export type StopCommand = 'open' | 'move' | Step;

const stepsByKey: Partial<Record<string, Step>> = {
  ArrowUp: { right: 0, down: -1 },
  ArrowDown: { right: 0, down: 1 },
  ArrowLeft: { right: -1, down: 0 },
  ArrowRight: { right: 1, down: 0 },
};

export type CardProps = {
  /** Its place among the driver's open stops. */
  number: number | null;
  isLate: boolean;
  onCommand: (jobId: number, command: StopCommand) => void;
};

type CardFrameProps = Omit<CardProps, 'isLate'> & {
  jobId: number;
  tone: string;
  tooltip: (string | null | undefined)[];
  isMovable: boolean;
  moveLabel: string;
  children: ReactNode;
};

/** What every card does: it opens its job, and moves by dragging, by keyboard or through a dialog. */
export function CardFrame({ jobId, tone, tooltip, number, isMovable, moveLabel, onCommand, children }: CardFrameProps) {
  const body = useRef<HTMLButtonElement>(null);
  const ref = useDraggableStop(jobId, isMovable, number !== null);

  function followArrow(event: KeyboardEvent) {
    const step = stepsByKey[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    if (event.shiftKey && isMovable) onCommand(jobId, step);
    if (!event.shiftKey && body.current) focusNeighbour(body.current, step);
  }

  return (
    <li ref={ref} className={classes.stop} data-tone={tone} data-finished={!isMovable || undefined}>
      <button
        ref={body}
        type="button"
        className={classes.body}
        data-stop={jobId}
        title={tooltip.filter(Boolean).join('\n')}
        onClick={() => onCommand(jobId, 'open')}
        onKeyDown={followArrow}
      >
        {children}
      </button>
      {isMovable && (
        <button
          type="button"
          className={classes.move}
          aria-label={moveLabel}
          onClick={() => onCommand(jobId, 'move')}
          onKeyDown={followArrow}
        >
          <IconArrowsMove size={15} />
        </button>
      )}
    </li>
  );
}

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
