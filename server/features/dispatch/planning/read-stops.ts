// The board's open stops, each with the task that the planner sees in it.
import { ANY_TIME, type Dump, type Task } from '#shared/rules/dispatch/planning/day.ts';
import { trips } from '#shared/rules/dispatch/planning/trips.ts';
import { keyOf, type Ordered } from '#shared/rules/dispatch/route-order.ts';
import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import type { MissingPlace } from '#shared/schemas/dispatch/planning.ts';
import type { YardDump } from '#shared/schemas/dispatch/yard-dumps.ts';
import type { Point } from '#shared/values/coordinates.ts';
import { bringsABox } from '#shared/values/job-kinds.ts';
import { windowBounds } from '#shared/values/time-window.ts';
import type { Db } from '#server/db/connection.ts';
import { materialsById } from '#server/features/records/materials/index.ts';
import { canonicalSize } from '#server/features/records/prices/index.ts';
import { materialsFor } from '#server/features/work/jobs/index.ts';
import type { Row } from './job-rows.ts';
import { destinationOf, missingSite, namedDump, openChoice, siteOf, type ListedDump } from './locate.ts';

/** A task before it has its places. It is enough to tell what the truck carries afterwards. */
export type Haul = Pick<Task, 'kind' | 'sizeLeft' | 'sizeTaken'>;

export type Stop = Ordered & {
  key: string;
  isYardDump?: true;
  assignedDriverId: number | null;
  hasBookedTime: boolean;
  isStarted: boolean;
  startedAt: string | null;
  haul: Haul;
  point: Point | null;
  /** With the dump that its driver is told, if any. Null while a place is `missing`. */
  task: Task | null;
  missing: MissingPlace | null;
  /** Also without a task, in a plan: another stop has to see to its box first. */
  waitsForBox?: true;
  dropOffAddress: string | null;
  allowedDumps: Dump[];
  toldDumpId: number | null;
  /** The choice of an earlier plan. */
  plannedDumpId: number | null;
};

export const stopKeyOf = ({ id, isYardDump }: Pick<Stop, 'id' | 'isYardDump'>) => ({
  jobId: id,
  ...(isYardDump && { isYardDump }),
});

/** The planner compares sizes as text, and an import may have spelled them its own way. */
function sizeSpeller(db: Db) {
  const spellings = new Map<string, string>();
  const byTyping = new Map<string, string>();
  return (typed: string | null) => {
    if (!typed) return undefined;
    if (!byTyping.has(typed)) {
      const spelling = spellings.get(sizeKey(typed)) ?? canonicalSize(db, typed);
      spellings.set(sizeKey(typed), spelling);
      byTyping.set(typed, spelling);
    }
    return byTyping.get(typed);
  };
}

type Surroundings = { db: Db; yard: Point; dumps: ListedDump[]; pinned: Set<string> };

/** Reads what these jobs share, and gives the functions that read one of them. */
export function stopReader({ db, yard, dumps, pinned }: Surroundings, rows: Row[]) {
  const spell = sizeSpeller(db);
  const materials = materialsById(db);
  const materialsOf = materials.size > 0 ? materialsFor(db, rows) : undefined;

  function haulOf(row: Row, load?: YardDump): Haul {
    if (load) return { kind: 'yard-dump', sizeTaken: spell(load.size) };
    const takesABox = row.type === 'pickup' || row.type === 'exchange';
    return {
      kind: row.type,
      sizeLeft: bringsABox(row.type) ? spell(row.dumpsterSize) : undefined,
      sizeTaken: takesABox ? spell(row.boxSize ?? row.pickupSize ?? row.dumpsterSize) : undefined,
    };
  }

  function dumpChoiceOf(row: Row, plannedId: number | null) {
    const named = row.isDumpPlanned
      ? namedDump(db, dumps, row.dumpSiteId, null)
      : namedDump(db, dumps, row.dumpSiteId ?? row.dropOffSiteId, row.dropOffAddress);
    return named ?? openChoice(dumps, materials.get(materialsOf?.(row).loadMaterialId ?? 0), plannedId);
  }

  /** With `load`, it is the yard dump of the job's load. */
  function stopOf(row: Row, load?: YardDump): Stop {
    const key = keyOf(row.id, load ?? {});
    const { assignedDriverId, routePosition } = load ?? row;
    const haul = haulOf(row, load);
    const point = load ? yard : siteOf(db, row);
    const destination = haul.kind === 'relocate' ? destinationOf(db, row) : undefined;
    const plannedOfJob = row.isDumpPlanned ? row.dropOffSiteId : null;
    const plannedDumpId = load ? row.yardDumpSiteId : plannedOfJob;
    const planned = plannedDumpId ?? plannedOfJob;
    const choice = trips[haul.kind].goesToDump ? dumpChoiceOf(row, planned) : undefined;
    const missing =
      (point ? null : missingSite('site', row.serviceAddress, row.siteId)) ??
      (destination === null ? missingSite('destination', row.dropOffAddress, row.destinationSiteId) : null) ??
      choice?.missing ??
      null;

    const allowedDumps = choice?.allowed ?? [];
    const { isFirst, ...window } =
      row.timeWindow && !load ? windowBounds(row.timeWindow) : { ...ANY_TIME, isFirst: false };
    const task = point && {
      key,
      ...haul,
      site: point,
      destination: destination ?? undefined,
      dumps: choice?.told ? [choice.told] : allowedDumps,
      window,
      isFirst,
      isPinned: pinned.has(key),
    };
    const isStarted = row.status === 'in-progress';
    return {
      id: row.id,
      key,
      ...(load && { isYardDump: true }),
      assignedDriverId,
      routePosition,
      scheduledDate: load?.scheduledDate ?? row.scheduledAt,
      hasBookedTime: !load && !row.anyTime,
      isStarted,
      startedAt: isStarted ? row.startedAt : null,
      haul,
      point,
      task: missing ? null : task,
      missing,
      dropOffAddress: row.dropOffAddress,
      allowedDumps,
      toldDumpId: choice?.toldId ?? null,
      plannedDumpId,
    };
  }

  return { stopOf, haulOf, dumpChoiceOf };
}

export type StopReader = ReturnType<typeof stopReader>;

const reasonOfMissing = { site: 'no-location', destination: 'no-destination', dump: 'no-dump' } as const;

export const whyUncounted = ({ missing, waitsForBox }: Stop) =>
  waitsForBox ? 'box-order' : missing && reasonOfMissing[missing.what];
