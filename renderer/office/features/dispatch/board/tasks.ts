import { applyMoves, keyOf, type Move } from '#shared/rules/dispatch/route-order.ts';
import type { Board, Stop } from '#shared/schemas/dispatch/board.ts';
import { isOpen } from '#shared/values/job-kinds.ts';

export type YardDump = NonNullable<Board['yardDumps']>[number];

/** A card on the board. A yard dump has the id of its job, which is finished, so no two that are to do share one. */
export type Task = Stop | YardDump;

export const isYardDump = <Each extends object>(task: Each): task is Extract<Each, { isYardDump: true }> =>
  'isYardDump' in task;

export const keyOfTask = (task: Task) => keyOf(task.id, task);

export const isToDo = (task: Task) => (isYardDump(task) ? task.status === 'waiting' : isOpen(task));

export const tasksOf = ({ stops, yardDumps = [] }: Board): Task[] => [...stops, ...yardDumps];

export const countJobs = (tasks: Task[]) => tasks.filter((task) => !isYardDump(task)).length;

export const withMoves = (board: Board, moves: Move[]): Board => ({
  ...board,
  stops: applyMoves(board.stops, moves),
  yardDumps: board.yardDumps && applyMoves(board.yardDumps, moves),
});
