import { useCallbackRef } from '@mantine/hooks';
import { useMemo, useRef, useState } from 'react';
import { routeOf } from '#shared/rules/dispatch/route-order.ts';
import type { Board } from '#shared/schemas/dispatch/board.ts';
import { idsOf, keyOfTask, openTasksOf } from './tasks.ts';

export type Selection = ReturnType<typeof useSelection>;

/** The stops that move together. One that is finished or leaves the board drops out by itself. */
export function useSelection(board: Board | undefined) {
  const [chosen, setChosen] = useState({ day: board?.date, keys: new Set<string>() });
  if (chosen.day !== board?.date) setChosen({ day: board?.date, keys: new Set() });
  const choose = (keys: string[]) => setChosen({ day: board?.date, keys: new Set(keys) });
  const lastToggledId = useRef<number>(null);

  const openStops = useMemo(() => (board ? openTasksOf(board) : []), [board]);
  const stops = useMemo(() => openStops.filter((stop) => chosen.keys.has(keyOfTask(stop))), [openStops, chosen]);
  const selected = useMemo(() => stops.map(keyOfTask), [stops]);
  const selectedIds = idsOf(stops);

  const select = useCallbackRef((keys: string[]) => {
    choose(keys);
    // A search may be hiding its driver until the next render.
    requestAnimationFrame(() => reveal(keys.at(-1)));
  });

  function setSelected(jobIds: number[], isSelected: boolean) {
    const isChosen = (id: number) => (jobIds.includes(id) ? isSelected : selectedIds.includes(id));
    choose(openStops.filter(({ id }) => isChosen(id)).map(keyOfTask));
  }

  /** Selects them or, when all of them are selected, lets them go. */
  function toggle(jobIds: number[]) {
    lastToggledId.current = jobIds.at(-1) ?? null;
    setSelected(jobIds, !jobIds.every((id) => selectedIds.includes(id)));
  }

  /** Adds the stops of one route from the last that was toggled to this one. */
  function extendTo(jobId: number) {
    const route = idsOf(routeOf(openStops, openStops.find(({ id }) => id === jobId)?.assignedDriverId ?? null));
    const ends = route.flatMap((id, index) => (id === jobId || id === lastToggledId.current ? index : []));
    if (ends.length < 2 || stops.length === 0) toggle([jobId]);
    else setSelected(route.slice(Math.min(...ends), Math.max(...ends) + 1), true);
  }

  return {
    stops,
    selected,
    select,
    toggle,
    extendTo,
    release: (jobIds: number[]) => setSelected(jobIds, false),
    clear: () => choose([]),
    /** What moves when this stop is moved. */
    groupOf: (jobId: number) => (selectedIds.includes(jobId) ? selectedIds : [jobId]),
  };
}

/** Scrolls the board but not the window, where a phone's user may be looking at the map. */
function reveal(key: string | undefined) {
  const { scrollX, scrollY } = window;
  document.querySelector(`[data-key="${key}"]`)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  scrollTo(scrollX, scrollY);
}
