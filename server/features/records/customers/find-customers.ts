import { and, eq, isNull, sql } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { customers } from '#server/db/schema/customers.ts';
import { customerRules } from '#server/table-rules.ts';

const selectCustomer = prepared((db) =>
  db
    .select()
    .from(customers)
    .where(and(eq(customers.id, sql.placeholder('id')), isNull(customers.deletedAt)))
    .prepare(),
);

export const findCustomer = (db: Db, id: number) => selectCustomer(db).get({ id });

const selectMerged = prepared((db) =>
  db
    .select()
    .from(customers)
    .where(eq(customers.mergedIntoId, sql.placeholder('id')))
    .prepare(),
);

/** Every duplicate that has become this customer, directly or by way of another. Their names and phones still mean them. */
export const mergedInto = (db: Db, id: number) => selectMerged(db).all({ id });

/** The customer whom a merged one has become. */
export function requireSuccessor(db: Db, id: number) {
  const keptId = db.select().from(customers).where(eq(customers.id, id)).get()?.mergedIntoId;
  if (!keptId) throw new AppError('customer_not_found');
  return requireCustomer(db, keptId);
}

export function requireCustomer(db: Db, id: number) {
  const customer = findCustomer(db, id);
  if (!customer) throw new AppError('customer_not_found');
  return customer;
}

/** The first table's objection to deleting a customer or, given `siteId`, one of its sites. */
export function whyNotDeleted({ db, hooks }: Context, customerId: number, siteId?: number) {
  for (const { blocksDelete } of customerRules(hooks.tables)) {
    if (blocksDelete && blocksDelete.when(db, customerId, siteId)) return blocksDelete.error;
  }
  return undefined;
}
