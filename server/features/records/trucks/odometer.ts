import { and, desc, eq, gt, gte, lt, lte } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { canFollow, judgeReadings, type Mileage } from '#shared/rules/records/odometer.ts';
import type { ReadingInput } from '#shared/schemas/records/trucks.ts';
import { dayAt } from '#shared/values/dates.ts';
import type { ReadingSource } from '#shared/values/truck-kinds.ts';
import { userIdOf, type Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { odometerReadings as readings, type ReadingRow } from '#server/db/schema/trucks.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { requireTruck } from './find-trucks.ts';

export const newestFirst = [desc(readings.at), desc(readings.id)];
const oldestFirst = [readings.at, readings.id];
export const isTrusted = eq(readings.isDoubted, false);

/** A clock that runs ahead must not outrank everything that is said until it is right. */
const notAfterNow = ({ now }: Context, at: string) => new Date(Math.min(Date.parse(at), now.getTime())).toISOString();

function latest(db: Db, truckId: number, ...conditions: Parameters<typeof and>) {
  return db
    .select()
    .from(readings)
    .where(and(eq(readings.truckId, truckId), ...conditions))
    .orderBy(...newestFirst)
    .limit(1)
    .get();
}

/** The odometer: now, or as it stood at an instant. */
export const trustedReading = (db: Db, truckId: number, at?: string) =>
  latest(db, truckId, isTrusted, at ? lte(readings.at, at) : undefined);

/** A reading bears only on those after it. */
function judgeFrom(db: Db, { truckId, at }: Pick<ReadingRow, 'truckId' | 'at'>) {
  const since = db
    .select()
    .from(readings)
    .where(and(eq(readings.truckId, truckId), gte(readings.at, at)))
    .orderBy(...oldestFirst)
    .all();
  for (const { reading, isDoubted } of judgeReadings(since, latest(db, truckId, isTrusted, lt(readings.at, at)))) {
    if (reading.isDoubted !== isDoubted)
      db.update(readings).set({ isDoubted }).where(eq(readings.id, reading.id)).run();
  }
}

type NewReading = Mileage & { truckId: number; source: ReadingSource; userId?: number | null; reportUuid?: string };

function insertReading(db: Db, reading: NewReading) {
  const row = db
    .insert(readings)
    .values({ ...reading, reportedMiles: reading.miles, isConfirmed: reading.source === 'desk' })
    .returning()
    .get();
  judgeFrom(db, row);
  return row.id;
}

type DriversReport = { uuid: string; driverId: number; reportedAt: string; odometer: number | null };

/**
 * A driver's reading is never refused: one that does not fit is kept and doubted. A report that has moved to another
 * truck takes its reading along.
 */
export function noteOdometer(db: Db, truckId: number, { uuid, driverId, reportedAt: at, odometer }: DriversReport) {
  const moved = db.select().from(readings).where(eq(readings.reportUuid, uuid)).get();
  if (moved) dropReading(db, moved);
  if (odometer === null) return;
  insertReading(db, { truckId, at, miles: odometer, source: 'inspection', userId: driverId, reportUuid: uuid });
}

/** Keeps the last of each day. Says whether it was news. */
export function noteSamsaraOdometer(context: Context, truckId: number, { miles, at }: Mileage) {
  const { db, timeZone } = context;
  const reading = { at: notAfterNow(context, at), miles };
  const last = latest(db, truckId, eq(readings.source, 'samsara'));
  if (last && (last.at >= reading.at || last.reportedMiles === miles)) return false;
  if (last && !last.isConfirmed && dayAt(last.at, timeZone) === dayAt(reading.at, timeZone)) dropReading(db, last);
  insertReading(db, { ...reading, truckId, source: 'samsara' });
  return true;
}

/** For a link that has changed, and may have led to the wrong vehicle. */
export function forgetSamsaraOdometer(db: Db, truckId: number) {
  const last = latest(db, truckId, eq(readings.source, 'samsara'));
  if (last && !last.isConfirmed) dropReading(db, last);
}

function dropReading(db: Db, reading: ReadingRow) {
  db.delete(readings).where(eq(readings.id, reading.id)).run();
  judgeFrom(db, reading);
}

/** A desk's miles are trusted from then on, so it is asked first about those that do not fit. */
function askAboutSlip(db: Db, truckId: number, reading: Mileage, ownId?: number) {
  const before = latest(db, truckId, isTrusted, ownId ? lt(readings.at, reading.at) : lte(readings.at, reading.at));
  const after = db
    .select()
    .from(readings)
    .where(and(eq(readings.truckId, truckId), eq(readings.isConfirmed, true), gt(readings.at, reading.at)))
    .orderBy(...oldestFirst)
    .get();
  const misfit = before && !canFollow(before, reading) ? before : after && !canFollow(reading, after) && after;
  if (!misfit) return;
  const problem = {
    key: 'trucks.problems.doesNotFit',
    values: { miles: misfit.miles.toLocaleString('en-US') },
  } as const;
  throw new AppError('conflict', { reason: problem, fields: { miles: problem } });
}

export function addDeskReading(context: Context, truckId: number, { miles, isConfirmed }: ReadingInput, at: string) {
  requireTruck(context.db, truckId);
  if (!isConfirmed) askAboutSlip(context.db, truckId, { at, miles });
  recordEvent(context, { entity: 'truck-upkeep', entityId: truckId, kind: 'reading-added', after: { at, miles } });
  return insertReading(context.db, { truckId, at, miles, source: 'desk', userId: userIdOf(context.actor) });
}

function requireReading(db: Db, id: number) {
  const reading = db.select().from(readings).where(eq(readings.id, id)).get();
  if (!reading) throw new AppError('not_found');
  return reading;
}

/** With the same miles, it confirms the reading. */
export function correctReading(context: Context, id: number, { miles, isConfirmed }: ReadingInput) {
  const { db } = context;
  const reading = requireReading(db, id);
  const { truckId, at } = reading;
  if (!isConfirmed) askAboutSlip(db, truckId, { at, miles }, id);
  db.update(readings).set({ miles, isConfirmed: true }).where(eq(readings.id, id)).run();
  judgeFrom(db, reading);
  const changed = { before: { at, miles: reading.miles }, after: { at, miles } };
  recordEvent(context, { entity: 'truck-upkeep', entityId: truckId, kind: 'reading-corrected', ...changed });
}

export function removeReading(context: Context, id: number) {
  const reading = requireReading(context.db, id);
  const { truckId, at, miles, source } = reading;
  dropReading(context.db, reading);
  const before = { at, miles, source };
  recordEvent(context, { entity: 'truck-upkeep', entityId: truckId, kind: 'reading-removed', before });
}
