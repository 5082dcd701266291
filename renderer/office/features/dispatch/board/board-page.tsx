import { Alert, Button, Text, Title } from '@mantine/core';
import { useCallbackRef, useHotkeys } from '@mantine/hooks';
import { IconArrowBackUp, IconPrinter } from '@tabler/icons-react';
import { useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { limits } from '#shared/limits.ts';
import { addDays, isDay, latestOf } from '#shared/values/dates.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { SearchInput } from '#office/components/lists/search-input.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { NewJobButton } from '#office/features/work/jobs/index.ts';
import { formatNumber } from '#office/lib/format.ts';
import { useFormat, useToday } from '#office/lib/use-format.ts';
import { useUrlState } from '#office/lib/use-url-state.ts';
import { BoardColumns } from './board-columns.tsx';
import { BoardDeskProvider } from './board-desk.tsx';
import classes from './board-page.module.css';
import { LaterDayDialog } from './later-day-dialog.tsx';
import { MoveDialog, type Moving } from './move-dialog.tsx';
import { SelectionBar } from './selection-bar.tsx';
import { useBoard } from './use-board.ts';
import { useSelection } from './use-selection.ts';
import { useBoardView, ViewSwitch } from './view-switch.tsx';
import { DayChooser, WeekStrip } from './week-strip.tsx';

/** A text field has its own use for the keys, and under a dialog Ctrl+Z would move stops that nobody is looking at. */
const isForBoard = () =>
  !document.querySelector('[role="dialog"], [role="menu"], textarea:focus, input:not([type="checkbox"]):focus');

export default function BoardPage() {
  const { t } = useTranslation();
  const format = useFormat();
  const today = useToday();
  const [{ date }, setUrl] = useUrlState({ date: today });
  const day = isDay(date) ? date : today;
  const showDay = (chosen: string) => setUrl({ date: chosen || null });

  const { query, move, question, remember, undo, canUndo } = useBoard(day);
  const selection = useSelection(query.data);
  const { isCompact, setCompact } = useBoardView(query.data);
  const [sought, setSought] = useState('');
  const [moving, setMoving] = useState<Moving>();
  const askToMove = useCallbackRef((asked: Moving) => setMoving(asked));

  const { selected, select } = selection;
  const desk = useMemo(
    () => (query.data ? { board: query.data, selected, select, move, remember, undo } : null),
    [query.data, selected, select, move, remember, undo],
  );

  useHotkeys(
    [
      ['mod+Z', () => isForBoard() && undo(), { preventDefault: false }],
      ['Escape', () => isForBoard() && selection.clear(), { preventDefault: false }],
    ],
    [],
  );

  return (
    <BoardDeskProvider desk={desk}>
      <div className={classes.page} data-fills-window data-compact={isCompact || undefined}>
        <div className={classes.header}>
          <div className={classes.title}>
            <Title order={1}>{t('board.title')}</Title>
            {!isCompact && <Text c="dimmed">{format.day(day, { dateStyle: 'full' })}</Text>}
          </div>
          <div className={classes.actions}>
            {desk && <Slot name="board.tools" />}
            {desk && <ViewSwitch isCompact={isCompact} onChange={setCompact} />}
            <Slot name="board.header" />
            <Button
              variant="default"
              leftSection={<IconArrowBackUp size={16} />}
              disabled={!canUndo}
              onClick={() => undo()}
            >
              {t('board.undo')}
            </Button>
            <Button
              component={Link}
              to={`/board/sheets?date=${day}`}
              variant="default"
              leftSection={<IconPrinter size={16} />}
            >
              {t('board.sheets.title')}
            </Button>
            <NewJobButton />
          </div>
        </div>
        <Slot name="board.top" />
        <QueryState query={query} loading={t('jobs.loading')} failure={t('jobs.loadFailed')}>
          {(board) => (
            <>
              <div className={classes.toolbar}>
                <WeekStrip week={board.week} day={day} isCompact={isCompact} onChange={showDay} />
                <div className={classes.chooser}>
                  <DayChooser day={day} onChange={showDay} />
                  {selected.length > 0 && (
                    <SelectionBar
                      stops={selection.stops}
                      onMove={(jobIds) => askToMove({ jobIds })}
                      onPutOff={(jobIds) => askToMove({ jobIds, day: latestOf(addDays(board.date, 1), today) })}
                      onClear={selection.clear}
                    />
                  )}
                </div>
                {isCompact && (
                  <div className={classes.find}>
                    <SearchInput label={t('board.find')} value={sought} onChange={setSought} />
                  </div>
                )}
              </div>
              {board.drivers.length === 0 && <Alert color="blue">{t('board.noDrivers')}</Alert>}
              {!board.isWhole && (
                <Alert color="yellow">{t('board.notWhole', { limit: formatNumber(limits.listRows) })}</Alert>
              )}
              <div className={classes.work}>
                <BoardColumns
                  board={board}
                  isCompact={isCompact}
                  sought={isCompact ? sought : ''}
                  selection={selection}
                  onMove={move}
                  onAskToMove={askToMove}
                />
                <Slot name="board.side" />
              </div>
              {moving && (
                <MoveDialog
                  {...moving}
                  board={board}
                  onMove={(change) => {
                    move(change);
                    selection.release(change.jobIds);
                  }}
                  onClose={() => setMoving(undefined)}
                />
              )}
              {question && <LaterDayDialog board={board} {...question} />}
              {!isCompact && (
                <Text size="xs" c="dimmed" mt={-8} visibleFrom="sm">
                  {t('board.hint')}
                </Text>
              )}
            </>
          )}
        </QueryState>
      </div>
    </BoardDeskProvider>
  );
}
