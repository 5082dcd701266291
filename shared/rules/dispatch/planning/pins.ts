// A pinned stop keeps its driver and its number, so the search never sees it: its truck puts it back among the others.
import type { Hours, Route } from './day.ts';
import { storyOf } from './explain-route.ts';
import type { Leg, Roads } from './legs.ts';

export type Pin = { leg: Leg; index: number };

export function withPins(legs: Leg[], pins: Pin[]) {
  for (const { leg, index } of pins) legs.splice(index, 0, leg);
  return legs;
}

/**
 * A route's pins, and its start. What the pinned stops break by themselves does not bind, or the truck could be given
 * nothing else: a missed window or closing time is lifted, and the shift lasts until they are done.
 */
export function pinsOf(roads: Roads, { truck, tasks }: Route) {
  const pinned = tasks.filter(({ isPinned }) => isPinned);
  const legs = pinned.map((task) => roads.legOf({ ...task, isFirst: false }));
  const alone = storyOf(roads, roads.startOf(truck), legs);

  const pins = pinned.map((task, order): Pin => {
    const { missesWindow, findsDumpClosed, dump: { dump } = {} } = alone.visits[order] ?? {};
    const window = missesWindow ? withNoEnd(task.window) : task.window;
    const dumps = dump && findsDumpClosed ? [{ ...dump, hours: withNoEnd(dump.hours) }] : task.dumps;
    return { leg: roads.legOf({ ...task, isFirst: false, window, dumps }), index: tasks.indexOf(task) };
  });
  return { pins, start: roads.startOf({ ...truck, shiftEnd: Math.max(truck.shiftEnd, alone.ends) }) };
}

const withNoEnd = ({ from }: Hours) => ({ from, to: Infinity });
