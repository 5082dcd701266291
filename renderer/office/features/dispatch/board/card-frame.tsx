import { IconArrowsMove } from '@tabler/icons-react';
import { useRef, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './card-frame.module.css';
import { useDraggableStop } from './dragging.ts';
import { isToDo, isYardDump, keyOfTask, type Task } from './tasks.ts';

/** Along a route, and across to another driver. */
export type Step = { along: number; across: number };

export type StopCommand = 'open' | 'move' | 'toggle' | 'extend' | Step;

const arrows: Partial<Record<string, { right: number; down: number }>> = {
  ArrowUp: { right: 0, down: -1 },
  ArrowDown: { right: 0, down: 1 },
  ArrowLeft: { right: -1, down: 0 },
  ArrowRight: { right: 1, down: 0 },
};

export type CardProps = {
  /** Its place among the driver's open stops. */
  number: number | null;
  isLate: boolean;
  isSelected: boolean;
  isFound: boolean;
  onCommand: (jobId: number, command: StopCommand) => void;
};

type CardFrameProps = Omit<CardProps, 'isLate'> & {
  task: Task;
  tooltip: (string | false | null | undefined)[];
  isCompact?: boolean;
  className: string | undefined;
  children: ReactNode;
};

/** What every card does: it opens its job, can be selected, and moves by dragging, by keyboard or through a dialog. */
export function CardFrame(props: CardFrameProps) {
  const { task, tooltip, number, isSelected, isFound, isCompact = false, className, onCommand, children } = props;
  const { t } = useTranslation();
  const { id } = task;
  const isMovable = isToDo(task);
  const body = useRef<HTMLButtonElement>(null);
  const ref = useDraggableStop(id, { isMovable, isOrdered: number !== null, isInLane: isCompact });

  function followArrow(event: KeyboardEvent) {
    const arrow = arrows[event.key];
    if (!arrow || event.altKey) return;
    event.preventDefault();
    const step = isCompact ? { along: arrow.right, across: arrow.down } : { along: arrow.down, across: arrow.right };
    if (event.shiftKey && isMovable) onCommand(id, step);
    if (!event.shiftKey && body.current) focusNeighbour(body.current, step);
  }

  function followKey(event: KeyboardEvent) {
    if (event.key !== ' ' || !isMovable) return followArrow(event);
    event.preventDefault();
    if (!event.repeat) onCommand(id, event.shiftKey ? 'extend' : 'toggle');
  }

  function followClick({ shiftKey, ctrlKey, metaKey }: MouseEvent) {
    if (!shiftKey && !ctrlKey && !metaKey) onCommand(id, 'open');
    else if (isMovable) onCommand(id, shiftKey ? 'extend' : 'toggle');
  }

  return (
    <li
      ref={ref}
      className={classes.stop}
      data-key={keyOfTask(task)}
      data-tone={isYardDump(task) ? 'info' : task.type}
      data-compact={isCompact || undefined}
      data-started={task.status === 'in-progress' || undefined}
      data-finished={!isMovable || undefined}
      data-selected={isSelected || undefined}
      data-found={isFound || undefined}
    >
      <button
        ref={body}
        type="button"
        className={className}
        data-stop={id}
        title={tooltip.filter(Boolean).join('\n')}
        onClick={followClick}
        onKeyDown={followKey}
        // Firefox clicks a button when Space comes up.
        onKeyUp={(event) => event.key === ' ' && isMovable && event.preventDefault()}
      >
        {children}
      </button>
      {isMovable && (
        <>
          <button
            type="button"
            className={classes.move}
            aria-label={t(isYardDump(task) ? 'yardDumps.board.move' : 'board.moveStop', { id })}
            onClick={() => onCommand(id, 'move')}
            onKeyDown={followArrow}
          >
            <IconArrowsMove size={15} />
          </button>
          {/* The keyboard has Space, and stays on the card. */}
          <label className={classes.select} onMouseUp={() => setTimeout(() => body.current?.focus())}>
            <input
              type="checkbox"
              tabIndex={-1}
              aria-label={t('board.selection.stop', { id })}
              checked={isSelected}
              onChange={({ nativeEvent }) =>
                onCommand(id, 'shiftKey' in nativeEvent && nativeEvent.shiftKey ? 'extend' : 'toggle')
              }
            />
          </label>
        </>
      )}
    </li>
  );
}

const cardsIn = (column: Element) => [...column.querySelectorAll<HTMLElement>('[data-stop]')];

/** Tab alone would take hundreds of presses to cross a busy board. Empty columns are passed over. */
function focusNeighbour(card: HTMLElement, { along, across }: Step) {
  const columns = [...(card.closest('section')?.parentElement?.children ?? [])]
    .map(cardsIn)
    .filter((cards) => cards.length > 0);
  const own = columns.find((cards) => cards.includes(card));
  if (!own) return;
  const target = columns[columns.indexOf(own) + across];
  target?.[Math.min(own.indexOf(card), target.length - 1) + along]?.focus();
}
