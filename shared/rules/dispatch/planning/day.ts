// A day as the planner sees it. Every time is in minutes since midnight, on the company's clock.
import type { Point } from '../../../values/coordinates.ts';
import type { JobType } from '../../../values/job-kinds.ts';

/** What every route of the day shares. */
export type Ground = {
  yard: Point;
  milesPerHour: number;
  siteMinutes: number;
  dumpMinutes: number;
  yardMinutes: number;
};

/** A truck that comes before `from` waits, and one that comes after `to` is late. */
export type Hours = { from: number; to: number };

export const ANY_TIME: Hours = { from: 0, to: Infinity };
export const CLOSED: Hours = { from: 0, to: -Infinity };

/** `id` is null for an address that is not on the list of dumps. */
export type Dump = { id: number | null; point: Point; hours: Hours };

export type Task = {
  /** As `keyOf` gives it. */
  key: string;
  kind: JobType | 'yard-dump';
  /** The yard, for a yard dump. */
  site: Point;
  /** Where a relocation leaves its box. */
  destination?: Point;
  /** The empty that a drop-off or an exchange brings. */
  sizeLeft?: string;
  /** The box that a pickup, an exchange or a yard dump empties, where that is known. */
  sizeTaken?: string;
  /** Those that it may use. A task that goes to a dump has at least one. */
  dumps: Dump[];
  /** For the arrival at the site. */
  window: Hours;
  /** It must come before the truck's other stops that are not started. */
  isFirst?: boolean;
  /** It keeps its driver and its number. The number falls only where too few stops are left to go before it. */
  isPinned?: boolean;
};

/** Nothing, or one empty. One of no known size will do for a live-load only. */
export type Load = null | { size?: string };

export type Truck = {
  driverId: number;
  /** Where and when it is free to go on: the yard at the start of the shift, or the end of its last finished stop. */
  start: { point: Point; minute: number; load: Load };
  /** When it must be back in the yard. */
  shiftEnd: number;
  /** Before `start`. It counts when the work is shared evenly. */
  workedMinutes: number;
};

/** A truck's stops that are not started, in driving order. */
export type Route = { truck: Truck; tasks: Task[] };

export type DayToPlan = {
  ground: Ground;
  /** As they are now. The search starts from them. */
  routes: Route[];
  unassigned: Task[];
  sharesEvenly: boolean;
};

/** The first of these that keeps a task off every truck, even by itself. With none, the trucks are `full`. */
export type Obstacle = 'window' | 'dump-closed' | 'shift' | 'full';

export type Plan = { routes: Route[]; unplanned: { task: Task; reason: Obstacle }[] };

export type Visit = {
  key: string;
  /** A call at the yard before this stop, to leave an empty, take one, or both. It may be where the day starts.
   * A yard dump has one only where it leaves an empty, and that takes no time of its own. */
  yard?: { arrives: number; leaves: Load; takes: Load; isStart: boolean };
  /** From the end of the stop before to the end of this one. */
  miles: number;
  arrives: number;
  /** After any wait for the window. */
  begins: number;
  dump?: { dump: Dump; arrives: number };
  ends: number;
  missesWindow: boolean;
  findsDumpClosed: boolean;
};

/** A route as it would be driven. */
export type Story = {
  visits: Visit[];
  /** With the way back to the yard. */
  miles: number;
  /** Back in the yard. */
  ends: number;
  /** What it carries then. */
  load: Load;
  isOverShift: boolean;
};
