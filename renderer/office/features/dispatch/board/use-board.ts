import { useCallbackRef } from '@mantine/hooks';
import { keepPreviousData, queryOptions, useMutation, useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  planDayMoves,
  planMoves,
  reverseMoves,
  type DayChange,
  type Drop,
  type Move,
} from '#shared/rules/dispatch/route-order.ts';
import type { Board } from '#shared/schemas/dispatch/board.ts';
import { api } from '#common/api.ts';
import { queryClient, refreshTopics } from '#office/lib/query-client.ts';
import { toast } from '#office/lib/toast.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import { stopsPutOff } from './later-day-dialog.tsx';
import { openTasksOf, withMoves } from './tasks.ts';
import { useMoveHistory } from './use-move-history.ts';

export const boardQuery = (date: string) =>
  queryOptions({
    queryKey: ['jobs', 'board-day', date],
    queryFn: ({ signal }) => api.get('/api/board', { query: { date }, signal }),
  });

/** A day's board. Moves show at once, go to the server one after another, and can be undone in turn. */
export function useBoard(day: string) {
  const { t } = useTranslation();
  const format = useFormat();
  const { data, error, refetch } = useQuery({ ...boardQuery(day), placeholderData: keepPreviousData });
  const [unsaved, setUnsaved] = useState<Move[][]>([]);
  const [unanswered, setUnanswered] = useState<{ change: Drop | DayChange; moves: Move[] }>();
  const { last, remember, forget } = useMoveHistory(data?.date ?? day);

  const saving = useMutation({
    scope: { id: 'board-moves' },
    mutationFn: (moves: Move[]) => api.post('/api/board/moves', { body: { moves } }),
    onSuccess: (_reply, moves) => {
      // Without this, the cards would jump back until the board has been fetched again.
      queryClient.setQueriesData<Board>(
        { queryKey: ['jobs', 'board-day'] },
        (saved) => saved && withMoves(saved, moves),
      );
    },
    onError: (refusal, moves) => {
      forget(moves);
      toast.failure(t('board.moveFailed'), refusal);
    },
    onSettled: (_reply, _refusal, moves) => {
      setUnsaved((steps) => steps.filter((step) => step !== moves));
      void refreshTopics(['jobs']);
    },
  });

  const board = useMemo(() => data && withMoves(data, unsaved.flat()), [data, unsaved]);

  function save(moves: Move[]) {
    setUnsaved((steps) => [...steps, moves]);
    saving.mutate(moves);
  }

  const undo = useCallbackRef((moves: Move[] | undefined = last) => {
    if (!moves) return;
    forget(moves);
    save(reverseMoves(moves));
    toast.success({ title: t('board.undone') });
  });

  function titleOf({ jobIds, driverId }: Drop, moves: Move[]) {
    const [id] = jobIds;
    const name = board?.drivers.find((driver) => driver.id === driverId)?.name ?? t('common.unassigned');
    if (jobIds.length > 1) return t('board.movedMany', { count: jobIds.length, name });
    const own = moves.find(({ jobId }) => jobId === id);
    const texts = own?.isYardDump ? 'yardDumps.board' : 'board';
    const position = own?.to.position;
    if (position) return t(`${texts}.movedTo`, { id, position, name });
    return driverId ? t('board.reordered') : t(`${texts}.movedOff`, { id });
  }

  function tellDrop({ date, drivers }: Board, drop: Drop, moves: Move[]) {
    const count = moves.filter(({ isYardDump, from, to }) => !isYardDump && from.day !== to.day).length;
    const isNewToDriver = moves.some(({ from, to }) => from.driverId !== to.driverId);
    const offDriver = isNewToDriver && drivers.find(({ id, isOff }) => isOff && id === drop.driverId);
    const notes = [
      offDriver && t('board.off.warning', { name: offDriver.name, day: format.day(date) }),
      count > 0 && t('board.broughtForward', { count, day: format.day(date) }),
    ];
    toast[offDriver ? 'warning' : 'success']({
      title: titleOf(drop, moves),
      message: notes.filter(Boolean).join(' '),
      action: { label: t('board.undo'), onClick: () => undo(moves) },
    });
  }

  function tellDayChange({ jobIds, day: newDay }: DayChange, moves: Move[]) {
    const count = moves.filter(({ jobId }) => jobIds.includes(jobId)).length;
    toast.success({
      title: t('board.movedToDay', {
        count,
        day: format.day(newDay, { weekday: 'long', month: 'long', day: 'numeric' }),
      }),
      action: { label: t('board.undo'), onClick: () => undo(moves) },
    });
  }

  const move = useCallbackRef((change: Drop | DayChange) => {
    if (!board) return;
    const stops = openTasksOf(board);
    const moves = 'day' in change ? planDayMoves(stops, change) : planMoves(stops, change, board.date);
    if (stopsPutOff(board, moves).length > 0) setUnanswered({ change, moves });
    else carryOut(change, moves);
  });

  function carryOut(change: Drop | DayChange, moves: Move[]) {
    if (!board || moves.length === 0) return;
    remember(moves);
    save(moves);
    if ('day' in change) tellDayChange(change, moves);
    else tellDrop(board, change, moves);
  }

  const question = unanswered && {
    moves: unanswered.moves,
    onAnswer: (moves: Move[]) => carryOut(unanswered.change, moves),
    onClose: () => setUnanswered(undefined),
  };
  return { query: { data: board, error, refetch }, move, question, remember, undo, canUndo: last !== undefined };
}
