import { and, eq, isNull } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { byUnitNumber, unitKey } from '#shared/values/unit-number.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { trucks, type TruckRow } from '#server/db/schema/trucks.ts';

const isListed = isNull(trucks.deletedAt);
const selectListed = prepared((db) => db.select().from(trucks).where(isListed).prepare());

/** Retired ones too. */
export const listTrucks = (db: Db) => selectListed(db).all().toSorted(byUnitNumber);

export const isInService = (truck: TruckRow) => truck.retiredAt === null && truck.deletedAt === null;

/** Retired and deleted ones too: history keeps their numbers. */
export const findTruck = (db: Db, idOrUuid: number | string) =>
  db
    .select()
    .from(trucks)
    .where(typeof idOrUuid === 'number' ? eq(trucks.id, idOrUuid) : eq(trucks.uuid, idOrUuid))
    .get();

export const findTruckByNumber = (db: Db, typed: string) =>
  db
    .select()
    .from(trucks)
    .where(and(isListed, eq(trucks.numberKey, unitKey(typed))))
    .get();

export function requireTruck(db: Db, id: number) {
  const truck = findTruck(db, id);
  if (!truck || truck.deletedAt) throw new AppError('not_found', { reason: 'trucks.problems.notFound' });
  return truck;
}
