import { createContext, use } from 'react';
import type { Drop, Move } from '#shared/rules/dispatch/route-order.ts';
import type { Board } from '#shared/schemas/dispatch/board.ts';

/** What the widgets in the board's slots may see and do. Its functions never change. */
export type BoardDesk = {
  /** As this desk shows it, with the moves that are still on their way to the server. */
  board: Board;
  /** The selected open stops, by `keyOf`. */
  selected: string[];
  /** Replaces the selection, and scrolls it into view. */
  select: (keys: string[]) => void;
  move: (drop: Drop) => void;
  /** Puts moves that are already saved on the Undo stack. */
  remember: (moves: Move[]) => void;
  /** Takes back the very array that was remembered. */
  undo: (moves: Move[]) => void;
};

export const BoardDeskContext = createContext<BoardDesk | null>(null);

export function useBoardDesk() {
  const desk = use(BoardDeskContext);
  if (!desk) throw new Error('useBoardDesk is for the slots of the dispatch board.');
  return desk;
}
