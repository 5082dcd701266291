import { useCallbackRef } from '@mantine/hooks';
import { useMemo, useState } from 'react';
import type { Board } from '#shared/schemas/dispatch/board.ts';
import { isToDo, keyOfTask, tasksOf } from './tasks.ts';

/** The stops that move together. One that is finished or leaves the board drops out by itself. */
export function useSelection(board: Board) {
  const [chosen, setChosen] = useState({ day: board.date, keys: new Set<string>() });
  if (chosen.day !== board.date) setChosen({ day: board.date, keys: new Set() });

  const selected = useMemo(
    () =>
      tasksOf(board)
        .filter(isToDo)
        .map(keyOfTask)
        .filter((key) => chosen.keys.has(key)),
    [board, chosen],
  );
  const setSelected = useCallbackRef((keys: string[]) => setChosen({ day: board.date, keys: new Set(keys) }));
  const select = useCallbackRef((keys: string[]) => {
    setSelected(keys);
    document.querySelector(`[data-key="${keys.at(-1)}"]`)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });
  return { selected, setSelected, select };
}
