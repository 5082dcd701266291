import { Alert, Button, Group, Text } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { IconArrowBackUp, IconPrinter } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { limits } from '#shared/limits.ts';
import { isDay } from '#shared/values/dates.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { NewJobButton } from '#office/features/work/jobs/index.ts';
import { formatNumber } from '#office/lib/format.ts';
import { useFormat, useToday } from '#office/lib/use-format.ts';
import { useUrlState } from '#office/lib/use-url-state.ts';
import { BoardColumns } from './board-columns.tsx';
import { BoardDeskContext, type BoardDesk } from './board-desk.ts';
import { LaterDayDialog } from './later-day-dialog.tsx';
import { useBoard } from './use-board.ts';
import { useSelection } from './use-selection.ts';
import { WeekStrip } from './week-strip.tsx';

export default function BoardPage() {
  const { t } = useTranslation();
  const format = useFormat();
  const today = useToday();
  const [{ date }, setUrl] = useUrlState({ date: today });
  const day = isDay(date) ? date : today;
  const { query, move, question, remember, undo, isSaving, canUndo } = useBoard(day);
  // Under a dialog, Ctrl+Z would move stops that nobody is looking at.
  useHotkeys([['mod+Z', () => !document.querySelector('[role="dialog"]') && undo()]]);

  return (
    <Page
      fillsWindow
      title={t('board.title')}
      description={format.day(day, { dateStyle: 'full' })}
      actions={
        <>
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
        </>
      }
    >
      <Slot name="board.top" />
      <QueryState query={query} loading={t('jobs.loading')} failure={t('jobs.loadFailed')}>
        {(board) => (
          <Desk board={board} move={move} remember={remember} undo={undo} isSaving={isSaving}>
            <Group gap="xs">
              <Slot name="board.tools" />
            </Group>
            <WeekStrip week={board.week} day={day} onChange={(chosen) => setUrl({ date: chosen || null })} />
            {board.drivers.length === 0 && <Alert color="blue">{t('board.noDrivers')}</Alert>}
            {!board.isWhole && (
              <Alert color="yellow">{t('board.notWhole', { limit: formatNumber(limits.listRows) })}</Alert>
            )}
            <Group flex={1} gap="xs" align="stretch" wrap="nowrap">
              <BoardColumns board={board} onMove={move} />
              <Slot name="board.side" />
            </Group>
            {question && <LaterDayDialog board={board} {...question} />}
            <Text size="xs" c="dimmed" mt={-8} visibleFrom="sm">
              {t('board.hint')}
            </Text>
          </Desk>
        )}
      </QueryState>
    </Page>
  );
}

function Desk({ children, ...desk }: Omit<BoardDesk, 'selected' | 'select'> & { children: ReactNode }) {
  const { selected, select } = useSelection(desk.board);
  return <BoardDeskContext value={{ ...desk, selected, select }}>{children}</BoardDeskContext>;
}
