import { createContext, use, type ReactNode } from 'react';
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

const DeskContext = createContext<BoardDesk | null>(null);
const BoardContext = createContext<Board | null>(null);

export function BoardDeskProvider({ desk, children }: { desk: BoardDesk | null; children: ReactNode }) {
  return (
    <DeskContext value={desk}>
      <BoardContext value={desk?.board ?? null}>{children}</BoardContext>
    </DeskContext>
  );
}

function onBoard<Value>(value: Value | null) {
  if (!value) throw new Error('This is for the slots of the dispatch board.');
  return value;
}

export const useBoardDesk = () => onBoard(use(DeskContext));

/** For a widget on every card, which need not be redrawn when the selection changes. */
export const useShownBoard = () => onBoard(use(BoardContext));
