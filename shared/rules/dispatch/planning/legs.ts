// A day's tasks and trucks, measured once, so that driving a route is only sums and comparisons.
import { pointText, type Point } from '../../../values/coordinates.ts';
import { ANY_TIME, type Dump, type Ground, type Hours, type Load, type Task, type Truck } from './day.ts';
import { roadMiles } from './road-miles.ts';
import { loadAfter, trips } from './trips.ts';

export type Place = { index: number; milesTo: Float64Array };

export const milesBetween = (from: Place, to: Place) => from.milesTo[to.index] ?? 0;

/** An empty from the yard, whose size is left to the next stop that needs one. */
export const SIZE_TO_CHOOSE: Load = {};

/** One way to finish a task: from the start of its work to its end, with no wait. */
export type Ending = { dump?: Dump; hours: Hours; minutesToDump: number; minutes: number; miles: number; place: Place };

/** In one day's legs, equal loads are the same object. */
export type Leg = {
  task: Task;
  site: Place;
  accepts: (load: Load) => boolean;
  /** What it may be worth a call at the yard to arrive with. */
  fromYard: Load[];
  /** Undefined where the truck keeps what it came with. */
  leavesWith: Load | undefined;
  endings: Ending[];
};

export type Start = { truck: Truck; place: Place; load: Load };

export function measureDay(ground: Ground, trucks: Truck[], tasks: Task[]) {
  const placeAt = placesAt([
    ground.yard,
    ...trucks.map(({ start }) => start.point),
    ...tasks.flatMap(({ site, destination = site, dumps }) => [site, destination, ...dumps.map(({ point }) => point)]),
  ]);
  const minutesPerMile = 60 / ground.milesPerHour;

  const empties = new Map<string | undefined, Load>();
  function theOne(load: Load) {
    if (load && !empties.has(load.size)) empties.set(load.size, { size: load.size });
    return load && (empties.get(load.size) ?? null);
  }

  function endingOf(task: Task, dump?: Dump): Ending {
    const { endsAt } = trips[task.kind];
    const site = placeAt(task.site);
    const turn = dump ? placeAt(dump.point) : site;
    const place = endsAt ? placeAt(task[endsAt] ?? task.site) : turn;
    const [out, back] = [milesBetween(site, turn), milesBetween(turn, place)];
    const minutesToDump = (task.kind === 'yard-dump' ? ground.yardMinutes : ground.siteMinutes) + out * minutesPerMile;
    const rest = (dump ? ground.dumpMinutes : 0) + back * minutesPerMile + (endsAt ? ground.siteMinutes : 0);
    const hours = dump?.hours ?? ANY_TIME;
    return { dump, hours, minutesToDump, minutes: minutesToDump + rest, miles: out + back, place };
  }

  function legOf(task: Task): Leg {
    const { goesToDump, leavesWith } = trips[task.kind];
    return {
      task,
      site: placeAt(task.site),
      ...needsOf(task, theOne({ size: task.sizeLeft })),
      leavesWith: leavesWith === 'the-same' ? undefined : theOne(loadAfter(task, null)),
      endings: goesToDump ? task.dumps.map((dump) => endingOf(task, dump)) : [endingOf(task)],
    };
  }

  const startOf = (truck: Truck): Start => ({
    truck,
    place: placeAt(truck.start.point),
    load: theOne(truck.start.load),
  });
  return { yard: placeAt(ground.yard), yardMinutes: ground.yardMinutes, minutesPerMile, legOf, startOf };
}

export type Roads = ReturnType<typeof measureDay>;

function needsOf(task: Task, itsSize: Load): Pick<Leg, 'accepts' | 'fromYard'> {
  switch (trips[task.kind].needs) {
    case 'nothing':
      return { accepts: (load) => load === null, fromYard: [null] };
    case 'its-size':
      return {
        accepts: (load) => load === SIZE_TO_CHOOSE || (load === itsSize && task.sizeLeft !== undefined),
        fromYard: [itsSize],
      };
    case 'any-empty':
      return { accepts: (load) => load !== null, fromYard: [SIZE_TO_CHOOSE] };
    case 'whatever':
      return { accepts: () => true, fromYard: task.kind === 'yard-dump' ? [] : [null, SIZE_TO_CHOOSE] };
  }
}

function placesAt(points: Point[]) {
  const distinct = [...new Map(points.map((point) => [pointText(point), point])).values()];
  const places = new Map(
    distinct.map((from, index) => [
      pointText(from),
      { index, milesTo: Float64Array.from(distinct, (to) => roadMiles(from, to)) },
    ]),
  );
  return (point: Point): Place => {
    const place = places.get(pointText(point));
    if (!place) throw new Error('That point is not of this day');
    return place;
  };
}
