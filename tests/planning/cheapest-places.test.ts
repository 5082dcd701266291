import { expect, test } from 'vitest';
import { cheapestPlaces } from '#shared/rules/dispatch/planning/cheapest-places.ts';
import { obstacleTo } from '#tests/support/planning/check-plan.ts';
import { makeDay } from '#tests/support/planning/days.ts';
import { bestWay, stopsOf } from '#tests/support/planning/driving.ts';
import { nearestStopFirst } from '#tests/support/planning/nearest-first.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

const warningsOf = (way) =>
  stopsOf(way.last).flatMap(({ task, missesWindow, findsDumpClosed }) => [
    ...(missesWindow ? [`${task.key} window`] : []),
    ...(findsDumpClosed ? [`${task.key} dump`] : []),
  ]);

/** Every place that moves no pin, ends within the shift and brings no new warning, cheapest first. */
function everyPlace(ground, routes, task) {
  const places = routes.flatMap(({ truck, tasks }) => {
    const before = bestWay(ground, { truck, tasks });
    return Array.from({ length: tasks.length + 1 }, (_, index) => {
      const after = bestWay(ground, { truck, tasks: tasks.toSpliced(index, 0, task) });
      const movesPin = tasks.slice(index).some((each) => each.isPinned);
      const isNew = (warning) => !warningsOf(before).includes(warning);
      if (movesPin || after.isOverShift || warningsOf(after).some(isNew)) return [];
      const arrives = stopsOf(after.last)[index].begins;
      return { driverId: truck.driverId, index, addedMiles: after.miles - before.miles, arrives, ends: after.ends };
    }).flat();
  });
  return places.toSorted((one, other) => one.addedMiles - other.addedMiles);
}

function expectCheapest(ground, routes, task) {
  const { places, reason } = cheapestPlaces(ground, routes, task);
  const possible = everyPlace(ground, routes, task);
  expect(places.map((place) => place.addedMiles)).toEqual(
    possible.slice(0, 3).map((place) => expect.closeTo(place.addedMiles, 6)),
  );
  for (const { addedMiles, arrives, ends, ...where } of places) {
    const [miles, at, back] = [addedMiles, arrives, ends].map((value) => expect.closeTo(value, 6));
    expect(possible).toContainEqual({ ...where, addedMiles: miles, arrives: at, ends: back });
  }
  const trucks = routes.map((route) => route.truck);
  expect(reason).toBe(places.length > 0 ? null : obstacleTo(ground, trucks, task));
}

test.each(modelSeeds(100))('the places are the three cheapest among routes made by hand, on day %i', (seed) => {
  const { ground, routes, unassigned } = makeDay(seed, { assigned: 0.6 });
  expect.hasAssertions();
  const [newcomer = { ...routes.find((route) => route.tasks.length > 0).tasks.pop(), isPinned: false }] = unassigned;
  for (const task of [newcomer, ...unassigned.slice(1, 3)]) expectCheapest(ground, routes, task);
});

test.each(modelSeeds(60))('and among routes that break no rule, on day %i', (seed) => {
  const day = makeDay(seed, { tasks: 12, assigned: 0 });
  const [task, ...unassigned] = day.unassigned;
  expectCheapest(day.ground, nearestStopFirst({ ...day, unassigned }).routes, task);
});
