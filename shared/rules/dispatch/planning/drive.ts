// The best way to drive stops in a given order: which dumps, and where to call at the yard.
// Fewer miles may mean a later hour, so each step keeps every way that no other beats on both.
import type { Load } from './day.ts';
import { milesBetween, type Ending, type Leg, type Place, type Roads, type Start } from './legs.ts';
import { ROUNDING } from './tours.ts';

const isAfter = (minute: number, limit: number) => minute > limit + ROUNDING;

/** A truck on its way, with how it came there. */
export type Way = {
  place: Place;
  load: Load;
  miles: number;
  minute: number;
  brokenRules: number;
  previous: Way | undefined;
  /** How its last step went: straight to a site, there through the yard, or by this ending of the task. */
  step: 'straight' | 'through-yard' | Ending;
};

/** Ends in the yard. It is undefined where every way breaks more rules than `allowed`. */
export function drive(roads: Roads, { truck, place, load }: Start, legs: Leg[], allowed: number) {
  const { minute } = truck.start;
  let ways: Way[] = [{ place, load, miles: 0, minute, brokenRules: 0, previous: undefined, step: 'straight' }];
  let isFirst = true;
  for (const leg of legs) {
    ways = finish(arrive(roads, ways, leg, isFirst, allowed), leg, allowed);
    isFirst = false;
  }

  let best: Way | undefined;
  for (const way of ways) {
    const home = goTo(roads, way, roads.yard, way.load, 'straight');
    if (isAfter(home.minute, truck.shiftEnd)) home.brokenRules++;
    if (home.brokenRules <= allowed && (!best || isBetter(home, best))) best = home;
  }
  return best;
}

function goTo(roads: Roads, from: Way, place: Place, load: Load, step: 'straight' | 'through-yard'): Way {
  const { yard, yardMinutes, minutesPerMile } = roads;
  const isStraight = step === 'straight';
  const miles = isStraight
    ? milesBetween(from.place, place)
    : milesBetween(from.place, yard) + milesBetween(yard, place);
  return {
    place,
    load,
    miles: from.miles + miles,
    minute: from.minute + miles * minutesPerMile + (isStraight ? 0 : yardMinutes),
    brokenRules: from.brokenRules,
    previous: from,
    step,
  };
}

function arrive(roads: Roads, ways: Way[], leg: Leg, isFirst: boolean, allowed: number) {
  const { window } = leg.task;
  const isOutOfTurn = leg.task.isFirst === true && !isFirst;
  const keepsItsLoad = leg.leavesWith === undefined;
  const arrivals: Way[] = [];

  function consider(way: Way) {
    if (isOutOfTurn || isAfter(way.minute, window.to)) way.brokenRules++;
    if (way.brokenRules > allowed) return;
    const beats = (one: Way, other: Way) =>
      (!keepsItsLoad || one.load === other.load) && one.minute <= other.minute + ROUNDING && !isBetter(other, one);
    for (let index = arrivals.length - 1; index >= 0; index--) {
      const other = arrivals[index];
      if (other && beats(other, way)) return;
      if (other && beats(way, other)) arrivals.splice(index, 1);
    }
    arrivals.push(way);
  }

  for (const way of ways) {
    const isReady = leg.accepts(way.load);
    if (isReady) consider(goTo(roads, way, leg.site, way.load, 'straight'));
    // A truck that keeps its load may do better to fetch, on the way here, what a later stop needs.
    if (isReady && !keepsItsLoad) continue;
    for (const load of leg.fromYard) consider(goTo(roads, way, leg.site, load, 'through-yard'));
  }
  return arrivals;
}

function finish(arrivals: Way[], { task, endings, leavesWith }: Leg, allowed: number) {
  const ways: Way[] = [];
  for (const way of arrivals) {
    const begins = Math.max(way.minute, task.window.from);
    for (const ending of endings) {
      const atDump = begins + ending.minutesToDump;
      const brokenRules = way.brokenRules + Number(isAfter(atDump, ending.hours.to));
      if (brokenRules > allowed) continue;
      const waited = begins - way.minute + Math.max(ending.hours.from - atDump, 0);
      ways.push({
        place: ending.place,
        load: leavesWith === undefined ? way.load : leavesWith,
        miles: way.miles + ending.miles,
        minute: way.minute + waited + ending.minutes,
        brokenRules,
        previous: way,
        step: ending,
      });
    }
  }
  return ways;
}

function isBetter(one: Way, other: Way) {
  if (one.brokenRules !== other.brokenRules) return one.brokenRules < other.brokenRules;
  return Math.abs(one.miles - other.miles) > ROUNDING ? one.miles < other.miles : isAfter(other.minute, one.minute);
}
