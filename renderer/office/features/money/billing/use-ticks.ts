import { useState } from 'react';

/** The ticked jobs of a list. A tick outlives a search or a turn of the page that takes its row out of view. */
export function useTicks(rows: { id: number }[]) {
  const [ids, setIds] = useState<number[]>([]);
  return {
    ids,
    clear: () => setIds([]),
    /** Takes the rows in view that are ticked now. */
    onSelect(ticked: { id: number }[]) {
      const outOfView = ids.filter((id) => !rows.some((row) => row.id === id));
      setIds([...outOfView, ...ticked.map((row) => row.id)]);
    },
  };
}
