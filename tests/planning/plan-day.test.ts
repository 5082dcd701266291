import { expect, test } from 'vitest';
import { explainRoute } from '#shared/rules/dispatch/planning/explain-route.ts';
import { planDay } from '#shared/rules/dispatch/planning/plan-day.ts';
import { planFaults } from '#tests/support/planning/check-plan.ts';
import { storyFaults } from '#tests/support/planning/check-story.ts';
import { makeDay, makeWorkingDay } from '#tests/support/planning/days.ts';
import { scoreOf, TOLERANCE } from '#tests/support/planning/driving.ts';
import { nearestStopFirst } from '#tests/support/planning/nearest-first.ts';
import { bestPlan } from '#tests/support/planning/optimum.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

// The rules must hold however short the search is.
const HASTY = 0.01;

test.each(modelSeeds(150))('each task is placed once or listed truly, and no rule is broken, on day %i', (seed) => {
  const day = makeDay(seed, { sharesEvenly: seed % 3 === 0 });
  const plan = planDay(day, { seed, effort: HASTY });
  expect(planFaults(day, plan)).toEqual([]);
  expect(plan.routes.flatMap((route) => storyFaults(day.ground, route, explainRoute(day.ground, route)))).toEqual([]);
});

test.each(modelSeeds(4))('so it is with a crowded fleet and pins, on day %i', (seed) => {
  const day = makeDay(seed, { tasks: 60, trucks: 7, shiftHours: 10, assigned: 0.6, pinned: 0.15 });
  expect(planFaults(day, planDay(day, { seed, effort: HASTY }))).toEqual([]);
});

test.each(modelSeeds(6))('the same seed and effort give the same plan, and change nothing, on day %i', (seed) => {
  const shape = { tasks: 30, trucks: 4, sharesEvenly: seed % 2 === 0 };
  const day = makeDay(seed, shape);
  const fractions = [];
  const plan = planDay(day, { seed, effort: HASTY, onProgress: (fraction) => fractions.push(fraction) });
  expect(day).toEqual(makeDay(seed, shape));
  expect(fractions.length).toBeGreaterThan(0);
  expect([0, ...fractions, 1]).toEqual([0, ...fractions, 1].toSorted((one, other) => one - other));

  // Another day in between must leave nothing behind, and a worker gets a copy of its day.
  planDay(makeDay(seed + 1), { seed, effort: HASTY });
  expect(planDay(structuredClone(day), { seed, effort: HASTY })).toEqual(plan);
});

function expectNoWorse(day, plan, other, allowance = 0) {
  const [score, toBeat] = [scoreOf(day.ground, plan.routes), scoreOf(day.ground, other.routes)];
  expect(score.placed).toBeGreaterThanOrEqual(toBeat.placed);
  if (score.placed === toBeat.placed) expect(score.miles).toBeLessThan(toBeat.miles * (1 + allowance) + TOLERANCE);
}

test.each(modelSeeds(30))('present routes that are already the best are not made worse, on day %i', (seed) => {
  const given = makeDay(seed, { tasks: 8 });
  const { routes, unplanned } = bestPlan(given);
  const day = { ...given, routes, unassigned: unplanned.map(({ task }) => task) };
  expectNoWorse(day, planDay(day, { seed, effort: HASTY }), day);
});

test.each(modelSeeds(2))(
  'a working day beats nearest-stop-first, and planning again loses nothing, on day %i',
  (seed) => {
    const day = makeWorkingDay(seed, { tasks: 40, trucks: 6 });
    const plan = planDay(day, { seed, effort: 0.1 });
    expectNoWorse(day, plan, nearestStopFirst(day));

    const applied = { ...day, routes: plan.routes, unassigned: plan.unplanned.map(({ task }) => task) };
    expectNoWorse(day, planDay(applied, { seed: seed + 1, effort: HASTY }), plan);
  },
);

test.each(modelSeeds(24))('a small day is within a hundredth of the optimum, on day %i', (seed) => {
  const day = makeDay(seed, { tasks: 8, trucks: seed % 2 === 0 ? 1 : 3 });
  const plan = planDay(day, { seed, effort: 1 });
  expect(planFaults(day, plan)).toEqual([]);
  expectNoWorse(day, plan, bestPlan(day), 0.01);
});
