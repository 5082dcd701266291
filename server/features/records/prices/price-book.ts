import { and, desc, eq, isNull, or, sql } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { blankTerms, pricedServices, sizeKey } from '#shared/rules/records/rental-terms.ts';
import { termsOfInput, type Price, type PriceInput } from '#shared/schemas/records/prices.ts';
import { toAmount } from '#shared/values/money.ts';
import { toTons } from '#shared/values/weight.ts';
import type { Context } from '#server/context.ts';
import { sentFields } from '#server/db/changes.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { prices, type PriceRow } from '#server/db/schema/prices.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { requireCustomer } from '#server/features/records/customers/index.ts';
import type { CustomerMerge } from '#server/table-rules.ts';
import { findSize } from './sizes.ts';

/** Throughout, a null customer means the standard prices. */
type Entry = { customerId: number | null; siteId?: number | null; materialId?: number | null; size: string };

function toRecord({ size, customerId, terms }: PriceRow): Price {
  return {
    size,
    customerId,
    price: toAmount(terms.priceCents),
    includedTons: terms.includedLbs === null ? null : toTons(terms.includedLbs),
    perExtraTon: toAmount(terms.centsPerExtraTon),
    includedDays: terms.includedDays,
    perExtraDay: toAmount(terms.centsPerExtraDay),
    dryRunFee: toAmount(terms.dryRunFeeCents),
  };
}

const ofCustomer = (id: number | null) => (id === null ? isNull(prices.customerId) : eq(prices.customerId, id));

function findPrice(db: Db, { customerId, size }: Entry) {
  return db
    .select()
    .from(prices)
    .where(and(ofCustomer(customerId), eq(prices.sizeKey, sizeKey(size))))
    .get();
}

/** The narrowest first. */
const scopes = ['siteId', 'customerId', 'materialId'] as const;

const selectInForce = prepared((db) =>
  db
    .select()
    .from(prices)
    .where(
      and(
        eq(prices.sizeKey, sql.placeholder('key')),
        ...scopes.map((scope) => or(isNull(prices[scope]), eq(prices[scope], sql.placeholder(scope)))),
      ),
    )
    .orderBy(...scopes.map((scope) => desc(prices[scope])))
    .prepare(),
);

/** A site's entry beats a customer's, which beats the standard one. Within each, the material's beats that for any. */
export const priceInForce = (db: Db, { customerId, siteId = null, materialId = null, size }: Entry) =>
  selectInForce(db).get({ key: sizeKey(size), customerId, siteId, materialId });

export function showPriceInForce(db: Db, entry: Entry) {
  const row = priceInForce(db, entry);
  return row && toRecord(row);
}

export function listPrices(db: Db, customerId: number | null) {
  if (customerId !== null) requireCustomer(db, customerId);
  return db.select().from(prices).where(ofCustomer(customerId)).orderBy(prices.sizeKey).all().map(toRecord);
}

/** A customer's own entry starts as a copy of the standard one, and from then on stands by itself. */
export function setPrice(context: Context, { customerId, size: typed }: Entry, input: PriceInput) {
  const { db } = context;
  if (customerId !== null) requireCustomer(db, customerId);
  const size = pricedServices.find((service) => sizeKey(service) === sizeKey(typed)) ?? findSize(db, typed)?.size;
  if (!size) throw new AppError('size_not_found');

  const before = findPrice(db, { customerId, size });
  const terms = {
    ...((before ?? findPrice(db, { customerId: null, size }))?.terms ?? blankTerms),
    ...sentFields(termsOfInput(input)),
  };
  const row = db
    .insert(prices)
    .values({ id: before?.id, customerId, size, sizeKey: sizeKey(size), terms })
    .onConflictDoUpdate({ target: prices.id, set: { terms } })
    .returning()
    .get();
  recordEvent(context, { entity: 'price', entityId: row.id, kind: before ? 'updated' : 'created', before, after: row });
  return toRecord(row);
}

export function removePrice(context: Context, entry: Entry) {
  const before = findPrice(context.db, entry);
  if (!before) throw new AppError('not_found');
  context.db.delete(prices).where(eq(prices.id, before.id)).run();
  recordEvent(context, { entity: 'price', entityId: before.id, kind: 'deleted', before });
}

/** Where both customers have a price of their own for a size, the one who remains keeps theirs. */
export function mergePrices({ db }: Context, { fromId, toId }: CustomerMerge) {
  db.$client.prepare('update or ignore prices set customer_id = ? where customer_id = ?').run(toId, fromId);
  db.delete(prices).where(eq(prices.customerId, fromId)).run();
}
