import { and, count, eq, isNull, sql } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { nameKey } from '#shared/rules/plain-words.ts';
import { searchExpression } from '#shared/rules/search.ts';
import type { Customer } from '#shared/schemas/customers.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { customers, type CustomerRow } from '#server/db/schema/customers.ts';
import type { List } from '#server/http/paging.ts';

export function toCustomerRecord({ id, name, phone, email, billingAddress, createdAt }: CustomerRow): Customer {
  return { id, name, phone, email, billingAddress, incomplete: !phone || !billingAddress, createdAt };
}

const selectCustomer = prepared((db) =>
  db
    .select()
    .from(customers)
    .where(and(eq(customers.id, sql.placeholder('id')), isNull(customers.deletedAt)))
    .prepare(),
);

export const findCustomer = (db: Db, id: number) => selectCustomer(db).get({ id });

export function requireCustomer(db: Db, id: number) {
  const customer = findCustomer(db, id);
  if (!customer) throw new AppError('customer_not_found');
  return customer;
}

const searchFor = (search: string) => ({
  where: and(isNull(customers.deletedAt), search ? matches(search) : undefined),
  order: [...(search ? [closeness(search)] : []), customers.nameKey, customers.id],
});

/** The whole list, for an export. */
export function listedCustomerIds(db: Db, search = '') {
  const { where, order } = searchFor(search);
  return db
    .select({ id: customers.id })
    .from(customers)
    .where(where)
    .orderBy(...order)
    .all()
    .map(({ id }) => id);
}

export function listCustomers(db: Db, search = ''): List<Customer> {
  const { where, order } = searchFor(search);
  return {
    rows: ({ limit, offset }) =>
      db
        .select()
        .from(customers)
        .where(where)
        .orderBy(...order)
        .limit(limit)
        .offset(offset)
        .all()
        .map(toCustomerRecord),
    count: () => db.select({ total: count() }).from(customers).where(where).get()?.total ?? 0,
  };
}

/** For "oak", Oak Builders comes before Red Oak Homes, and both before those who only work on Oak Street. */
function closeness(search: string) {
  const position = sql`instr(${customers.nameKey}, ${nameKey(search)})`;
  return sql`case ${position} when 1 then 1 when 0 then 3 else 2 end`;
}

function matches(search: string) {
  const expression = searchExpression(search);
  return expression
    ? sql`${customers.id} in (select rowid from customer_search where customer_search match ${expression})`
    : sql`false`;
}
