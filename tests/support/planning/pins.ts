import { bestWay, stopsOf } from './driving.ts';

export const isFree = (task) => !task.isPinned;

/** A truck's order with these free tasks: each pin of `present` has its number, until the free ones run out. */
export function aroundPins(present, free) {
  const order = [...free];
  for (const [number, task] of present.tasks.entries()) if (task.isPinned) order.splice(number, 0, task);
  return order;
}

const neverClosing = (hours) => ({ ...hours, to: Infinity });

/**
 * The route without the limits that the pins of `present` break by themselves. A window or a dump that they miss anyway
 * is lifted, and the shift is stretched to when they end. A pin's number outranks its being a first stop.
 */
export function excusingPins(ground, present, route) {
  const pins = aroundPins(present, []).map((task) => ({ ...task, isFirst: false }));
  const alone = bestWay(ground, { ...present, tasks: pins });
  const excused = new Map(
    stopsOf(alone.last).map(({ task, dump, missesWindow, findsDumpClosed }) => [
      task.key,
      {
        ...task,
        window: missesWindow ? neverClosing(task.window) : task.window,
        dumps: findsDumpClosed ? [{ ...dump, hours: neverClosing(dump.hours) }] : task.dumps,
      },
    ]),
  );
  return {
    truck: { ...route.truck, shiftEnd: Math.max(route.truck.shiftEnd, alone.ends) },
    tasks: route.tasks.map((task) => excused.get(task.key) ?? task),
  };
}
