import { Button, Stack, Text } from '@mantine/core';
import { useState, type SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { Move } from '#shared/rules/dispatch/route-order.ts';
import { addsRentalDays } from '#shared/rules/work/ready-date.ts';
import type { Board } from '#shared/schemas/dispatch/board.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { WhoAsked, workOf } from '#office/features/work/jobs/index.ts';

/** The stops whose boxes would stay out longer for these moves. */
export function stopsPutOff({ stops }: Board, moves: Move[]) {
  return stops.filter((stop) =>
    moves.some(
      ({ jobId, isYardDump, from, to }) => !isYardDump && jobId === stop.id && addsRentalDays(stop, from.day, to.day),
    ),
  );
}

type LaterDayDialogProps = { board: Board; moves: Move[]; onAnswer: (moves: Move[]) => void; onClose: () => void };

/** Asks of each such stop who wanted the later day. One that is late on the board is usually our own doing. */
export function LaterDayDialog({ board, moves, onAnswer, onClose }: LaterDayDialogProps) {
  const { t } = useTranslation();
  const [movedBy, setMovedBy] = useState<Record<number, string>>({});
  const stops = stopsPutOff(board, moves);

  /** Both ends carry the ready date, so that Undo takes it back. */
  function answered(move: Move): Move {
    const { jobId, from, to } = move;
    const readyDate = movedBy[jobId] === 'customer' && stops.find(({ id }) => id === jobId)?.readyDate;
    return readyDate ? { ...move, from: { ...from, readyDate }, to: { ...to, readyDate: to.day } } : move;
  }

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    onAnswer(moves.map(answered));
    onClose();
  }

  return (
    <Dialog title={t('jobs.moved.title')} size="md" onClose={onClose}>
      <form onSubmit={submit}>
        <Stack gap="sm">
          {stops.map((stop) => (
            <div key={stop.id}>
              <Text fw={600}>
                #{stop.id} · {stop.customerName} · {workOf(stop, t)}
              </Text>
              <WhoAsked
                day={moves.find(({ jobId }) => jobId === stop.id)?.to.day ?? board.date}
                value={movedBy[stop.id] ?? 'company'}
                onChange={(mover) => setMovedBy({ ...movedBy, [stop.id]: mover })}
              />
            </div>
          ))}
        </Stack>
        <DialogFooter>
          <Button variant="default" onClick={onClose}>
            {t('common.cancel')}
          </Button>
          <Button type="submit" data-autofocus>
            {t('board.move')}
          </Button>
        </DialogFooter>
      </form>
    </Dialog>
  );
}
