import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { planMoves, reverseMoves, type Drop, type Move } from '#shared/rules/dispatch/route-order.ts';
import type { Board } from '#shared/schemas/dispatch/board.ts';
import { api } from '#common/api.ts';
import { queryClient, refreshTopics } from '#office/lib/query-client.ts';
import { toast } from '#office/lib/toast.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import { stopsPutOff } from './later-day-dialog.tsx';
import { isToDo, tasksOf, withMoves } from './tasks.ts';
import { useMoveHistory } from './use-move-history.ts';

/** A day's board. Moves show at once, go to the server one after another, and can be undone in turn. */
export function useBoard(day: string) {
  const { t } = useTranslation();
  const format = useFormat();
  const { data, error, refetch } = useQuery({
    queryKey: ['jobs', 'board-day', day],
    queryFn: ({ signal }) => api.get('/api/board', { query: { date: day }, signal }),
    placeholderData: keepPreviousData,
  });
  const [unsaved, setUnsaved] = useState<Move[][]>([]);
  const [unanswered, setUnanswered] = useState<{ drop: Drop; moves: Move[] }>();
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

  function undo(moves = last) {
    if (!moves) return;
    forget(moves);
    save(reverseMoves(moves));
    toast.success({ title: t('board.undone') });
  }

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

  function move(drop: Drop) {
    const moves = board ? planMoves(tasksOf(board).filter(isToDo), drop, board.date) : [];
    if (board && stopsPutOff(board, moves).length > 0) setUnanswered({ drop, moves });
    else carryOut(drop, moves);
  }

  function carryOut(drop: Drop, moves: Move[]) {
    if (!board || moves.length === 0) return;
    remember(moves);
    save(moves);

    const count = moves.filter(({ isYardDump, from, to }) => !isYardDump && from.day !== to.day).length;
    toast.success({
      title: titleOf(drop, moves),
      message: count > 0 ? t('board.broughtForward', { count, day: format.day(board.date) }) : undefined,
      action: { label: t('board.undo'), onClick: () => undo(moves) },
    });
  }

  const question = unanswered && {
    moves: unanswered.moves,
    onAnswer: (moves: Move[]) => carryOut(unanswered.drop, moves),
    onClose: () => setUnanswered(undefined),
  };
  return {
    query: { data: board, error, refetch },
    move,
    question,
    remember,
    undo,
    isSaving: unsaved.length > 0,
    canUndo: last !== undefined,
  };
}
