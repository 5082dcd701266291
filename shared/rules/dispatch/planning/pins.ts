// A pinned stop keeps its driver and its number, so the search never sees it: its truck puts it back among the others.
import { ANY_TIME, type Route, type Task } from './day.ts';
import { storyOf } from './explain-route.ts';
import type { Leg, Roads } from './legs.ts';

export type Pin = { leg: Leg; index: number };

export function withPins(legs: Leg[], pins: Pin[]) {
  for (const { leg, index } of pins) legs.splice(index, 0, leg);
  return legs;
}

/**
 * A route's pins, and its start. A limit that the pinned stops pass by themselves is moved to where they reach, or the
 * truck could be given nothing else.
 */
export function pinsOf(roads: Roads, { truck, tasks }: Route) {
  const pinned = tasks.filter(({ isPinned }) => isPinned);
  const legs = pinned.map((task) => roads.legOf({ ...task, isFirst: false }));
  const alone = storyOf(roads, roads.startOf(truck), legs);

  const pins = pinned.map((task, order): Pin => {
    const { arrives = 0, dump, findsDumpClosed } = alone.visits[order] ?? {};
    const window = { from: task.window.from, to: Math.max(task.window.to, arrives) };
    const dumps =
      dump && findsDumpClosed ? [{ ...dump.dump, hours: { ...dump.dump.hours, to: ANY_TIME.to } }] : task.dumps;
    const eased: Task = { ...task, isFirst: false, window, dumps };
    return { leg: roads.legOf(eased), index: tasks.indexOf(task) };
  });
  return { pins, start: roads.startOf({ ...truck, shiftEnd: Math.max(truck.shiftEnd, alone.ends) }) };
}
