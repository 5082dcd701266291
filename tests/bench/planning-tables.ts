import { against, ms, printTable, times } from './tables.ts';
import { TOUR_SECONDS } from './tsplib.ts';

const percent = (share) => `${(share * 100).toFixed(2)}%`;
const seconds = (time) => `${(time / 1000).toFixed(1)} s`;
const whole = (number) => Math.round(number).toLocaleString('en-US');

export function printSmallDays(kinds) {
  const shown = (gap) => (gap === Infinity ? 'A stop left out' : percent(gap));
  printTable(
    ['8 to 11 jobs', 'Days', 'At the optimum', 'Mean gap', 'Worst gap (1%)'],
    kinds.map(({ name, days, optimal, meanGap, worst: { gap, seed } }) => [
      name,
      days,
      optimal,
      shown(meanGap),
      against(gap, 0.01, optimal === days ? 'None' : `${shown(gap)}, on day ${seed}`),
    ]),
  );
}

export function printTours(tours) {
  printTable(
    ['Instance', 'Optimum', 'Found', 'Gap (3%)', `Time (${TOUR_SECONDS} s)`, 'Effort'],
    tours.map(({ name, optimum, length, seconds: taken, effort }) => [
      name,
      whole(optimum),
      whole(length),
      against(length / optimum - 1, 0.03, percent(length / optimum - 1)),
      against(taken, TOUR_SECONDS, seconds(taken * 1000)),
      effort.toFixed(1),
    ]),
  );
}

const work = ({ placed, miles }) => `${placed} stops, ${whole(miles)} miles`;

function beside(other, usual) {
  const more = other.miles / usual.miles - 1;
  return `${work(other)} (${more < 0 ? '' : '+'}${(more * 100).toFixed(1)}%)`;
}

function spread({ hours }) {
  const working = hours.filter((each) => each > 0);
  return `${working.length} trucks, ${working[0].toFixed(1)} to ${working.at(-1).toFixed(1)} h`;
}

// "About" allows a quarter more.
const inTime = (plan, aim) => against(plan.ms, aim * 1250, seconds(plan.ms));

const FLEET_ROWS = {
  'Time to a plan': ({ usual, aimSeconds }) => inTime(usual.least, aimSeconds),
  'Time when shared evenly': ({ usual, aimSeconds }) => inTime(usual.even, aimSeconds),
  'The plan, with shifts of 10 hours': ({ usual }) => `${work(usual.least)}; ${spread(usual.least)}`,
  'Ten times the effort': ({ long, usual }) => `${beside(long, usual.least)}, in ${seconds(long.ms)}`,
  'Nearest stop first': ({ usual }) => beside(usual.nearest, usual.least),
  'Shared evenly': ({ usual }) => `${beside(usual.even, usual.least)}; ${spread(usual.even)}`,
  'The plan, with shifts of 14 hours': ({ roomy }) => `${work(roomy.least)}; ${spread(roomy.least)}`,
  'Nearest stop first, with those': ({ roomy }) => beside(roomy.nearest, roomy.least),
  'Shared evenly, with those': ({ roomy }) => `${beside(roomy.even, roomy.least)}; ${spread(roomy.even)}`,
  "10 desks' p95 meanwhile (5×)": ({ busyP95, idleP95 }) =>
    `${ms(busyP95)}, ${times(busyP95 / idleP95, 5)} their idle p95`,
  'From Cancel to an idle server': ({ cancelMs }) => (cancelMs < 30 ? 'Under 30 ms' : ms(cancelMs)),
  Apply: ({ applyMs }) => ms(applyMs),
  "The day's board": ({ boardMs }) => ms(boardMs),
  'Its routes': ({ routesMs }) => ms(routesMs),
  "A stop's cheapest places": ({ placesMs }) => ms(placesMs),
};

export function printFleets(fleets) {
  printTable(
    [
      'A usual day',
      ...fleets.map((fleet) => `${fleet.tasks} jobs, ${fleet.trucks} trucks (about ${fleet.aimSeconds} s)`),
    ],
    Object.entries(FLEET_ROWS).map(([name, cell]) => [name, ...fleets.map(cell)]),
  );
}
