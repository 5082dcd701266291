import { and, desc, eq, isNull, or, sql } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import { blankTerms, pricedServices, sizeKey, type RentalTerms } from '#shared/rules/records/rental-terms.ts';
import { toTermsRecord } from '#shared/rules/work/job-terms.ts';
import { termsOfInput, type Price, type PriceInput } from '#shared/schemas/records/prices.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import { sentFields } from '#server/db/changes.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { prices, type PriceRow } from '#server/db/schema/prices.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { findSite, requireCustomer } from '#server/features/records/customers/index.ts';
import { materialsById, requireMaterial } from '#server/features/records/materials/index.ts';
import { findSize } from './sizes.ts';

/** Throughout, a null customer means the standard prices, a null site all sites, and a null material any. */
export type Scope = { customerId: number | null; siteId?: number | null; materialId?: number | null };
type Entry = Scope & { size: string };

/** A scope as a request names it. */
export type NamedScope = { customerId?: number | null; siteId?: number | null; material?: string | null };
export type NamedEntry = NamedScope & { size: string };

export function requireScope(db: Db, { customerId = null, siteId = null, material }: NamedScope): Required<Scope> {
  if (customerId !== null) requireCustomer(db, customerId);
  if (siteId && !(customerId && findSite(db, customerId, siteId)))
    throw invalidField('siteId', 'errors.site_not_found');
  return { customerId, siteId, materialId: material ? requireMaterial(db, material).id : null };
}

const requireEntry = (db: Db, named: NamedEntry) => ({ ...requireScope(db, named), size: named.size });

export const showTerms = (terms: RentalTerms) => ({ price: toAmount(terms.priceCents), ...toTermsRecord(terms) });

export function toPriceRecord({ size, customerId, siteId, terms }: PriceRow, material: string | null): Price {
  return { size, customerId, siteId, material, ...showTerms(terms) };
}

const show = (db: Db, row: PriceRow) => toPriceRecord(row, materialsById(db).get(row.materialId ?? 0)?.name ?? null);

/** The narrowest first. */
const scopes = ['siteId', 'customerId', 'materialId'] as const;

const selectFitting = prepared((db) =>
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
const fittingPrices = (db: Db, { customerId, siteId = null, materialId = null, size }: Entry) =>
  selectFitting(db).all({ key: sizeKey(size), customerId, siteId, materialId });

export const priceInForce = (db: Db, entry: Entry) => fittingPrices(db, entry).at(0);

export const findPrice = (db: Db, entry: Required<Entry>) =>
  fittingPrices(db, entry).find((row) => scopes.every((scope) => row[scope] === entry[scope]));

/** The entry itself or, for a new one, the wider entry that it starts as a copy of: one for its material if there is any. */
function startingPrice(db: Db, entry: Required<Entry>) {
  const fitting = fittingPrices(db, entry);
  const row = fitting.find(({ materialId }) => materialId === entry.materialId) ?? fitting.at(0);
  // A material's new standard entry is flat until it is given tons: concrete must not take over those of junk.
  const isFlat = row && entry.customerId === null && row.materialId !== entry.materialId;
  return isFlat ? { ...row, terms: { ...row.terms, includedLbs: null, centsPerExtraTon: null } } : row;
}

export function showStartingPrice(db: Db, named: NamedEntry) {
  const row = startingPrice(db, requireEntry(db, named));
  return row && show(db, row);
}

export function showPriceInForce(db: Db, named: NamedEntry) {
  const row = priceInForce(db, requireEntry(db, named));
  if (!row) throw new AppError('not_found');
  return show(db, row);
}

export function setPrice(context: Context, named: NamedEntry, input: PriceInput) {
  const { db } = context;
  const scope = requireScope(db, named);
  const size =
    pricedServices.find((service) => sizeKey(service) === sizeKey(named.size)) ?? findSize(db, named.size)?.size;
  if (!size) throw new AppError('size_not_found');

  const entry = { ...scope, size };
  const terms = { ...blankTerms, ...startingPrice(db, entry)?.terms, ...sentFields(termsOfInput(input)) };
  return show(db, savePrice(context, entry, terms));
}

export function savePrice(context: Context, entry: Required<Entry>, terms: RentalTerms) {
  const before = findPrice(context.db, entry);
  const row = context.db
    .insert(prices)
    .values({ ...entry, id: before?.id, sizeKey: sizeKey(entry.size), terms })
    .onConflictDoUpdate({ target: prices.id, set: { terms } })
    .returning()
    .get();
  recordEvent(context, { entity: 'price', entityId: row.id, kind: before ? 'updated' : 'created', before, after: row });
  return row;
}

export function requirePrice(db: Db, named: NamedEntry) {
  const row = findPrice(db, requireEntry(db, named));
  if (!row) throw new AppError('not_found');
  return row;
}

export function removePrice(context: Context, named: NamedEntry) {
  const before = requirePrice(context.db, named);
  context.db.delete(prices).where(eq(prices.id, before.id)).run();
  recordEvent(context, { entity: 'price', entityId: before.id, kind: 'deleted', before });
}
