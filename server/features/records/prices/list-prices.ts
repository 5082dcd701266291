import { and, eq, isNotNull, isNull, sql, type SQL } from 'drizzle-orm';
import type { PriceException } from '#shared/schemas/records/prices.ts';
import { searchFilter } from '#shared/values/search.ts';
import type { Db } from '#server/db/connection.ts';
import { customers, sites } from '#server/db/schema/customers.ts';
import { materials } from '#server/db/schema/materials.ts';
import { prices } from '#server/db/schema/prices.ts';
import { requireScope, toPriceRecord, type NamedScope, type Scope } from './price-book.ts';

const has = (column: keyof Scope, id: number | null) => sql`${prices[column]} is ${id}`;

/** The prices of a deleted customer, site or material are kept out of sight, in case it is brought back. */
export function selectPrices(db: Db, condition?: SQL) {
  const isCurrent = [customers, sites, materials].map((table) => isNull(table.deletedAt));
  return db
    .select({ row: prices, material: materials.name, customerName: customers.name, siteAddress: sites.address })
    .from(prices)
    .leftJoin(customers, eq(customers.id, prices.customerId))
    .leftJoin(sites, eq(sites.id, prices.siteId))
    .leftJoin(materials, eq(materials.id, prices.materialId))
    .where(and(...isCurrent, condition))
    .orderBy(customers.nameKey, prices.customerId, sites.addressKey, prices.sizeKey, materials.nameKey)
    .all();
}

type ListedPrice = ReturnType<typeof selectPrices>[number];

export const toNamedRecord = ({ row, material, ...names }: ListedPrice): PriceException => ({
  ...toPriceRecord(row, material),
  ...names,
});

/** The standard prices, or a customer's own. */
export function listPrices(db: Db, customerId: number | null, { all, ...named }: NamedScope & { all?: boolean } = {}) {
  const scope = requireScope(db, { ...named, customerId });
  const narrower = (['siteId', 'materialId'] as const).filter((column) => !all || scope[column] !== null);
  const condition = and(has('customerId', customerId), ...narrower.map((column) => has(column, scope[column])));
  return selectPrices(db, condition).map(({ row, material }) => toPriceRecord(row, material));
}

/** Customers' and sites' prices are typed one by one, so they stay few enough to be searched without an index. */
export function listExceptions(db: Db, { search, customerId }: { search?: string; customerId?: number }) {
  const whose = customerId ? eq(prices.customerId, customerId) : isNotNull(prices.customerId);
  const listed = selectPrices(db, whose).map(toNamedRecord);
  if (!search) return listed;
  const matches = searchFilter(search);
  return listed.filter((price) => matches([price.customerName, price.siteAddress, price.size, price.material]));
}
