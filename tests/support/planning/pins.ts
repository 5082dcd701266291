import { bestWay, stopsOf } from './driving.ts';

export const isFree = (task) => !task.isPinned;

/** A truck's order with these free tasks: each pin of `present` has its number, until the free ones run out. */
export function aroundPins(present, free) {
  const order = [...free];
  for (const [number, task] of present.tasks.entries()) if (task.isPinned) order.splice(number, 0, task);
  return order;
}

/** A pinned first stop that has others before it is at fault for as long as it keeps its number. */
const isMisplacedFirst = (task, number) => task.isPinned && task.isFirst && number > 0;

const pinsAlone = (ground, present) => bestWay(ground, { ...present, tasks: aroundPins(present, []) });

/** Whether the truck breaks a rule whatever is planned for it. */
export const isBoundToBreak = (ground, present) =>
  pinsAlone(ground, present).broken > 0 || present.tasks.some(isMisplacedFirst);

/** The route with each limit that the pins of `present` break by themselves moved to where they put it. */
export function excusingPins(ground, present, route) {
  const alone = pinsAlone(ground, present);
  const until = (hours, minute) => ({ ...hours, to: Math.max(hours.to, minute) });
  const excused = new Map(
    stopsOf(alone.last).map(({ task, arrives, atDump, findsDumpClosed }) => [
      task.key,
      {
        ...task,
        isFirst: task.isFirst && present.tasks[0] === task,
        window: until(task.window, arrives),
        dumps: findsDumpClosed ? task.dumps.map((dump) => ({ ...dump, hours: until(dump.hours, atDump) })) : task.dumps,
      },
    ]),
  );
  return {
    truck: { ...route.truck, shiftEnd: Math.max(route.truck.shiftEnd, alone.ends) },
    tasks: route.tasks.map((task) => excused.get(task.key) ?? task),
  };
}
