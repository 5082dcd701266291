import type { Ground } from '#shared/rules/dispatch/planning/day.ts';
import { keyOf } from '#shared/rules/dispatch/route-order.ts';
import { dayAt, dayOf, timeOf, wallTimeAt } from '#shared/values/dates.ts';
import { minuteOf } from '#shared/values/time-window.ts';
import type { Context } from '#server/context.ts';
import { readSettings } from '#server/db/settings.ts';
import { withPins } from '#server/features/dispatch/board/index.ts';
import { yardDumpsOn } from '#server/features/dispatch/yard-dumps/index.ts';
import { dumpsOn } from '#server/features/records/dump-sites/index.ts';
import { openRows, rowsById, servedRows } from './job-rows.ts';
import type { ListedDump } from './locate.ts';
import { stopReader, type Stop } from './read-stops.ts';
import { findTrucks, type Whereabouts } from './whereabouts.ts';

/** A day's board in the planner's terms. */
export type Day = {
  date: string;
  isPast: boolean;
  ground: Ground;
  shift: { start: number; minutes: number };
  dumps: ListedDump[];
  stops: Stop[];
  /** Only today has any. */
  trucks: Map<number | null, Whereabouts>;
  /** The present minute, if the day is today. */
  now: number | null;
  /** Null for an instant on another day. */
  minuteAt: (instant: string) => number | null;
};

/** Undefined while there is no yard. */
export function readDay(context: Context, date: string): Day | undefined {
  const { db, now, timeZone } = context;
  const { yard, planning } = readSettings(db);
  if (!yard) return undefined;
  const { shiftStart, shiftMinutes, ...pace } = planning;
  const today = dayAt(now, timeZone);

  const open = openRows(db, date, today);
  const served = date === today ? servedRows(db, date) : [];
  const loads = yardDumpsOn(context, date).filter(({ status }) => status === 'waiting' || date === today);
  const rowOfLoad = rowsById(
    db,
    loads.map(({ id }) => id),
  );
  const fromYard = loads.flatMap((load) => {
    const row = rowOfLoad.get(load.id);
    return row ? { row, load } : [];
  });

  const dumps = dumpsOn(db, date);
  const cards = withPins(db, [...open, ...loads]);
  const pinned = new Set(cards.flatMap((card) => (card.isPinned ? keyOf(card.id, card) : [])));
  const reader = stopReader({ db, yard, dumps, pinned }, [...open, ...served, ...rowOfLoad.values()]);
  const waiting = fromYard.filter(({ load }) => load.status === 'waiting');
  const dumped = fromYard.filter(({ load }) => load.status !== 'waiting');

  function minuteAt(instant: Date | string) {
    const wallTime = wallTimeAt(instant, timeZone);
    return dayOf(wallTime) === date ? minuteOf(timeOf(wallTime)) : null;
  }

  return {
    date,
    isPast: date < today,
    ground: { yard, ...pace },
    shift: { start: minuteOf(shiftStart), minutes: shiftMinutes },
    dumps,
    stops: [...open.map((row) => reader.stopOf(row)), ...waiting.map(({ row, load }) => reader.stopOf(row, load))],
    trucks: findTrucks(db, yard, reader, [...served.map((row) => ({ row })), ...dumped]),
    now: minuteAt(now),
    minuteAt,
  };
}
