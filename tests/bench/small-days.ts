import { planDay } from '#shared/rules/dispatch/planning/plan-day.ts';
import { planFaults } from '#tests/support/planning/check-plan.ts';
import { makeDay, makeWorkingDay } from '#tests/support/planning/days.ts';
import { scoreOf } from '#tests/support/planning/driving.ts';
import { bestPlan } from '#tests/support/planning/optimum.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

/** A plan that places fewer stops than it could is endlessly far from the optimum. */
function gapOf(day, seed) {
  const plan = planDay(day, { seed, effort: 1 });
  const faults = planFaults(day, plan);
  if (faults.length > 0) throw new Error(`Day ${seed} with ${day.routes.length} trucks: ${faults.join('. ')}`);
  const [found, best] = [plan, bestPlan(day)].map(({ routes }) => scoreOf(day.ground, routes));
  if (found.placed < best.placed) return Infinity;
  return best.miles > 0 ? Math.max(0, found.miles / best.miles - 1) : 0;
}

const tasksOn = (seed) => 8 + (seed % 4);
const trucksOn = (seed) => 2 + (seed % 3);

// With one truck the shift is long, or most days would leave it little to choose.
const KINDS_OF_DAY = {
  'One truck, a usual day': (seed) => makeWorkingDay(seed, { tasks: tasksOn(seed), trucks: 1, shiftHours: 14 }),
  'One truck, an awkward day': (seed) => makeDay(seed, { tasks: tasksOn(seed), trucks: 1 }),
  '2 to 4 trucks, a usual day': (seed) => makeWorkingDay(seed, { tasks: tasksOn(seed), trucks: trucksOn(seed) }),
  '2 to 4 trucks, an awkward day': (seed) => makeDay(seed, { tasks: tasksOn(seed), trucks: trucksOn(seed) }),
};

export function measureSmallDays() {
  return Object.entries(KINDS_OF_DAY).map(([name, dayOf]) => {
    const days = modelSeeds(50).map((seed) => ({ seed, gap: gapOf(dayOf(seed), seed) }));
    return {
      name,
      days: days.length,
      optimal: days.filter(({ gap }) => gap < 1e-9).length,
      meanGap: days.reduce((sum, { gap }) => sum + gap, 0) / days.length,
      worst: days.reduce((worst, day) => (day.gap > worst.gap ? day : worst)),
    };
  });
}
