// Where each truck is today and what it carries, by the work that its driver has reported.
import type { Load } from '#shared/rules/dispatch/planning/day.ts';
import { roadMiles } from '#shared/rules/dispatch/planning/road-miles.ts';
import { loadAfter, trips } from '#shared/rules/dispatch/planning/trips.ts';
import { mayEndInYard } from '#shared/rules/dispatch/yard-loads.ts';
import { wentToUnlistedDump } from '#shared/rules/money/dump-cost.ts';
import type { YardDump } from '#shared/schemas/dispatch/yard-dumps.ts';
import { readPoint, type Point } from '#shared/values/coordinates.ts';
import type { Db } from '#server/db/connection.ts';
import type { Row } from './job-rows.ts';
import { destinationOf, siteOf } from './locate.ts';
import type { Haul, StopReader } from './read-stops.ts';

/** `since` is when its last stop was finished. */
export type Whereabouts = { point: Point; load: Load; since: string };

/** A completion or a dry run or, with `load`, the dump of that job's load from the yard. */
export type Finished = { row: Row; load?: YardDump };

/** What a truck had on when it came to a stop, whatever it had before. */
function loadBrought({ kind, sizeLeft }: Haul, before: Load): Load {
  const { needs } = trips[kind];
  if (needs === 'nothing') return null;
  if (needs === 'its-size') return { size: sizeLeft };
  return needs === 'any-empty' ? (before ?? {}) : before;
}

export function findTrucks(db: Db, yard: Point, reader: StopReader, finished: Finished[]) {
  /** Where it is not known, the phone's position at the end of the stop is the next best, and then the likeliest dump. */
  function dumpReached({ row, load }: Finished, from: Point) {
    const byPhone = load ? null : readPoint(row.gpsComplete);
    if (wentToUnlistedDump(row)) return byPhone;
    const plannedId = (load && row.yardDumpSiteId) ?? (row.isDumpPlanned ? row.dropOffSiteId : null);
    const { told, allowed } = reader.dumpChoiceOf(row, plannedId);
    const [nearest] = allowed.toSorted((one, other) => roadMiles(from, one.point) - roadMiles(from, other.point));
    return told?.point ?? byPhone ?? nearest?.point;
  }

  function after(stop: Finished, { point, load }: Omit<Whereabouts, 'since'>) {
    const { row } = stop;
    const haul = reader.haulOf(row, stop.load);
    const byPhone = readPoint(row.gpsComplete);
    const site = stop.load ? yard : (siteOf(db, row) ?? byPhone ?? point);

    // A truck in trouble may never have got there.
    if (row.status === 'cancelled' && row.dryRunReason === 'truck-trouble') return { point: byPhone ?? point, load };
    if (row.status === 'cancelled') return { point: site, load: loadBrought(haul, load) };
    if (row.loadedInYard && !stop.load && mayEndInYard(row.type)) return { point: yard, load: null };

    return { point: endPoint(stop, haul, site) ?? site, load: loadAfter(haul, load) };
  }

  function endPoint(stop: Finished, { kind }: Haul, site: Point) {
    const { endsAt, goesToDump } = trips[kind];
    if (endsAt === 'destination') return destinationOf(db, stop.row) ?? readPoint(stop.row.gpsComplete);
    return goesToDump && endsAt !== 'site' ? dumpReached(stop, site) : site;
  }

  const endOf = ({ row, load }: Finished) => load?.dumpedAt ?? row.completedAt ?? row.cancelledAt ?? '';
  const trucks = new Map<number | null, Whereabouts>();
  for (const stop of finished.toSorted((one, other) => endOf(one).localeCompare(endOf(other)))) {
    const driverId = (stop.load ?? stop.row).assignedDriverId;
    trucks.set(driverId, { ...after(stop, trucks.get(driverId) ?? { point: yard, load: null }), since: endOf(stop) });
  }
  return trucks;
}
