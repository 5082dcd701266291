import type { Ground, Route, Story, Task } from './day.ts';
import { storyOf } from './explain-route.ts';
import { measureDay } from './legs.ts';
import { obstacleTo } from './obstacle.ts';

const OFFERED = 3;

/** Where one more task adds the fewest miles, without breaking a rule or changing a pinned stop's number. */
export function cheapestPlaces(ground: Ground, routes: Route[], task: Task) {
  const places = routes
    .flatMap((route) => placesIn(ground, route, task))
    .toSorted((one, other) => one.addedMiles - other.addedMiles || one.ends - other.ends)
    .slice(0, OFFERED);
  if (places.length > 0) return { places, reason: null };

  const trucks = routes.map(({ truck }) => truck);
  const roads = measureDay(ground, trucks, [task]);
  return { places, reason: obstacleTo(roads, trucks.map(roads.startOf), roads.legOf(task)) };
}

function placesIn(ground: Ground, { truck, tasks }: Route, task: Task) {
  const roads = measureDay(ground, [truck], [...tasks, task]);
  const [start, legs, leg] = [roads.startOf(truck), tasks.map(roads.legOf), roads.legOf(task)];
  const present = storyOf(roads, start, legs);
  const known = new Set(faultsOf(present));

  const places = [];
  for (let index = tasks.findLastIndex(({ isPinned }) => isPinned) + 1; index <= tasks.length; index++) {
    const story = storyOf(roads, start, legs.toSpliced(index, 0, leg));
    if (story.isOverShift || faultsOf(story).some((fault) => !known.has(fault))) continue;
    const arrives = story.visits[index]?.begins ?? story.ends;
    places.push({
      driverId: truck.driverId,
      index,
      addedMiles: story.miles - present.miles,
      arrives,
      ends: story.ends,
    });
  }
  return places;
}

const faultsOf = ({ visits }: Story) =>
  visits.flatMap(({ key, missesWindow, findsDumpClosed }) => [
    ...(missesWindow ? [`${key} window`] : []),
    ...(findsDumpClosed ? [`${key} dump`] : []),
  ]);
