import { and, eq, getTableColumns, isNull, sql, type SQL } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { addDays } from '#shared/values/dates.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { customers, sites } from '#server/db/schema/customers.ts';
import { rents } from '#server/db/schema/rents.ts';

const statements = prepared((db) => {
  const select = (where?: SQL) =>
    db
      .select({
        ...getTableColumns(rents),
        customerId: sites.customerId,
        customerName: customers.name,
        address: sites.address,
      })
      .from(rents)
      .innerJoin(sites, eq(sites.id, rents.siteId))
      .innerJoin(customers, eq(customers.id, sites.customerId))
      .where(and(isNull(rents.deletedAt), where))
      .orderBy(rents.id)
      .prepare();
  const id = sql.placeholder('id');
  return {
    all: select(),
    ofCustomer: select(eq(sites.customerId, id)),
    ofSite: select(eq(rents.siteId, id)),
    byId: select(eq(rents.id, id)),
  };
});

export const allRents = (db: Db) => statements(db).all.all();

/** A rent belongs to whoever has its site. */
export type SitedRent = ReturnType<typeof allRents>[number];

export const rentsOf = (db: Db, customerId: number) => statements(db).ofCustomer.all({ id: customerId });

export const rentsAt = (db: Db, siteId: number) => statements(db).ofSite.all({ id: siteId });

/** The rent that takes over the day after this one ends, as one with a new price does. None if it may be another's. */
export function sequelOf(db: Db, { siteId, sizeKey, untilDay }: SitedRent) {
  if (!untilDay) return undefined;
  const alike = rentsAt(db, siteId).filter((rent) => rent.sizeKey === sizeKey);
  const ending = alike.filter((rent) => rent.untilDay === untilDay);
  const starting = alike.filter((rent) => rent.fromDay === addDays(untilDay, 1));
  return starting.length >= ending.length ? starting[0] : undefined;
}

export function requireRent(db: Db, id: number) {
  const rent = statements(db).byId.get({ id });
  if (!rent) throw new AppError('rent_not_found');
  return rent;
}
