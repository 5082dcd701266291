import { applyMoves, keyOf, type Move } from '#shared/rules/dispatch/route-order.ts';
import type { Board, Stop } from '#shared/schemas/dispatch/board.ts';
import { dayOf } from '#shared/values/dates.ts';
import { isOpen } from '#shared/values/job-kinds.ts';

export type Driver = Board['drivers'][number];
export type YardDump = NonNullable<Board['yardDumps']>[number];

/** A card on the board. A yard dump has the id of its job, which is finished, so no two that are to do share one. */
export type Task = Stop | YardDump;

export const isYardDump = <Each extends object>(task: Each): task is Extract<Each, { isYardDump: true }> =>
  'isYardDump' in task;

export const keyOfTask = (task: Task) => keyOf(task.id, task);

export const isToDo = (task: Task) => (isYardDump(task) ? task.status === 'waiting' : isOpen(task));

export const tasksOf = ({ stops, yardDumps = [] }: Board): Task[] => [...stops, ...yardDumps];

export const countJobs = (tasks: Task[]) => tasks.filter((task) => !isYardDump(task)).length;

export const openTasksOf = (board: Board) => tasksOf(board).filter(isToDo);

export const idsOf = (records: { id: number }[]) => records.map(({ id }) => id);

export function withMoves(board: Board, moves: Move[]): Board {
  if (moves.length === 0) return board;
  // A load with no driver waits on every day's board.
  const isPutOff = (task: Task) =>
    isToDo(task) && dayOf(task.scheduledDate) > board.date && !(isYardDump(task) && task.assignedDriverId === null);
  const after = <Each extends Task>(tasks: Each[]) => applyMoves(tasks, moves).filter((task) => !isPutOff(task));
  return { ...board, stops: after(board.stops), yardDumps: board.yardDumps && after(board.yardDumps) };
}
