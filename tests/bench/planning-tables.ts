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
  'Time to a plan': ({ usual, aimSeconds }) => inTime(usual, aimSeconds),
  'The plan': ({ usual }) => work(usual),
  'Nearest stop first': ({ nearest, usual }) => beside(nearest, usual),
  'Ten times the effort': ({ long, usual }) => `${beside(long, usual)}, in ${seconds(long.ms)}`,
  'Shared evenly': ({ even, usual, aimSeconds }) => `${beside(even, usual)}, in ${inTime(even, aimSeconds)}`,
  'Days by least miles': ({ usual }) => spread(usual),
  'Days when shared evenly': ({ even }) => spread(even),
  "10 desks' p95 meanwhile (5×)": ({ busyP95, idleP95 }) =>
    `${ms(busyP95)}, ${times(busyP95 / idleP95, 5)} their idle p95`,
  'From Cancel to an idle server': ({ cancelMs }) => ms(cancelMs),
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
