import { expect, test } from 'vitest';
import { explainRoute } from '#shared/rules/dispatch/planning/explain-route.ts';
import { storyFaults } from '#tests/support/planning/check-story.ts';
import { makeDay } from '#tests/support/planning/days.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

test.each(modelSeeds(200))('any order is told truly, and driven the best way, on day %i', (seed) => {
  const { ground, routes } = makeDay(seed, { assigned: 1 });
  const untouched = structuredClone(routes);
  expect(routes.flatMap((route) => storyFaults(ground, route, explainRoute(ground, route)))).toEqual([]);
  expect(routes).toEqual(untouched);
});
