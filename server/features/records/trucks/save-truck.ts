import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import type { TruckInput } from '#shared/schemas/records/trucks.ts';
import { unitKey } from '#shared/values/unit-number.ts';
import type { Context } from '#server/context.ts';
import { differences } from '#server/db/changes.ts';
import type { Db } from '#server/db/connection.ts';
import { trucks, type TruckRow } from '#server/db/schema/trucks.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { findTruckByNumber, listTrucks, requireTruck } from './find-trucks.ts';
import { forgetSamsaraOdometer } from './odometer.ts';
import { releaseDriversOf, setUsualDriver } from './usual-drivers.ts';

function refuseTakenNumber(db: Db, number: string, ownId?: number) {
  const other = findTruckByNumber(db, number);
  if (!other || other.id === ownId) return;
  const key = other.retiredAt ? 'trucks.problems.numberRetired' : 'trucks.problems.numberTaken';
  const problem = { key, values: { number: other.number } } as const;
  throw new AppError('conflict', { reason: problem, fields: { number: problem } });
}

function saveColumns(context: Context, truck: TruckRow, columns: Partial<TruckRow>) {
  const changed = differences(truck, columns);
  if (!changed) return;
  context.db.update(trucks).set(changed.after).where(eq(trucks.id, truck.id)).run();
  recordEvent(context, { entity: 'truck', entityId: truck.id, kind: 'updated', ...changed });
}

export function createTruck(context: Context, { usualDriverId, isRetired, ...fields }: TruckInput) {
  refuseTakenNumber(context.db, fields.number);
  const truck = context.db
    .insert(trucks)
    .values({ ...fields, uuid: randomUUID(), numberKey: unitKey(fields.number) })
    .returning()
    .get();
  recordEvent(context, { entity: 'truck', entityId: truck.id, kind: 'created', after: fields });
  updateTruck(context, truck.id, { usualDriverId, isRetired });
  context.hooks.truck.numbered(context, truck);
  return truck.id;
}

export function updateTruck(context: Context, id: number, changes: Partial<TruckInput>) {
  const { db, now } = context;
  const truck = requireTruck(db, id);
  const { usualDriverId, isRetired = truck.retiredAt !== null, ...fields } = changes;
  if (fields.number) refuseTakenNumber(db, fields.number, id);
  if (isRetired && usualDriverId) throw invalidField('usualDriverId', 'trucks.problems.notInService');

  saveColumns(context, truck, {
    ...fields,
    numberKey: fields.number && unitKey(fields.number),
    retiredAt: isRetired ? (truck.retiredAt ?? now.toISOString()) : null,
  });
  if (isRetired) releaseDriversOf(context, id);
  else if (usualDriverId !== undefined) setUsualDriver(context, id, usualDriverId);
  if (fields.number) context.hooks.truck.numbered(context, requireTruck(db, id));
}

/** Hides the truck. Its number stays in history, and is free again. */
export function deleteTruck(context: Context, id: number) {
  const { db, now } = context;
  const { number } = requireTruck(db, id);
  releaseDriversOf(context, id);
  db.update(trucks).set({ deletedAt: now.toISOString(), samsaraVehicleId: null }).where(eq(trucks.id, id)).run();
  recordEvent(context, { entity: 'truck', entityId: id, kind: 'deleted', before: { number } });
}

function saveLink(context: Context, truck: TruckRow, samsaraVehicleId: string | null) {
  if (truck.samsaraVehicleId === samsaraVehicleId) return;
  if (truck.samsaraVehicleId !== null) forgetSamsaraOdometer(context.db, truck.id);
  saveColumns(context, truck, { samsaraVehicleId });
}

/** A vehicle is one truck, so linking it to this one unlinks it from any other. */
export function linkVehicle(context: Context, id: number, samsaraVehicleId: string | null) {
  const truck = requireTruck(context.db, id);
  const other = listTrucks(context.db).find((each) => each.id !== id && each.samsaraVehicleId === samsaraVehicleId);
  if (other) saveLink(context, other, null);
  saveLink(context, truck, samsaraVehicleId);
}
