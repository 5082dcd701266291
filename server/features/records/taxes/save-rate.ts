import { and, eq, ne } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import type { TaxRateInput } from '#shared/schemas/records/taxes.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import type { Context } from '#server/context.ts';
import { differences } from '#server/db/changes.ts';
import type { Db } from '#server/db/connection.ts';
import { taxes, taxRates } from '#server/db/schema/taxes.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { findTaxRate, listTaxRates } from './tax-book.ts';

function requireRate(db: Db, id: number) {
  const rate = findTaxRate(db, id);
  if (!rate) throw new AppError('not_found', { reason: 'taxes.problems.notFound' });
  return rate;
}

const rateBeginning = (db: Db, taxId: number, from: string | null) =>
  listTaxRates(db).find((rate) => rate.taxId === taxId && rate.from === from);

function taxNamed(db: Db, name: string) {
  const key = nameKey(name);
  const known = db.select().from(taxes).where(eq(taxes.nameKey, key)).get();
  return known ?? db.insert(taxes).values({ name, nameKey: key }).returning().get();
}

/** Adds a tax, or the next rate of the one with that name. It takes the place of a rate with the same first day. */
export function addRate(context: Context, { name, percent, from = null, kinds = null, zips = null }: TaxRateInput) {
  const { db } = context;
  const tax = taxNamed(db, name);
  const replaced = rateBeginning(db, tax.id, from);
  if (replaced) return correctRate(context, replaced.id, { percent, kinds, zips });

  const { id } = db.insert(taxRates).values({ taxId: tax.id, percent, fromDay: from, kinds, zips }).returning().get();
  recordEvent(context, { entity: 'tax', entityId: id, kind: 'created', after: { name, percent, from, kinds, zips } });
  return requireRate(db, id);
}

export function correctRate(context: Context, id: number, input: Partial<TaxRateInput>) {
  const { db } = context;
  const rate = requireRate(db, id);
  const changed = differences(rate, input);
  if (!changed) return rate;

  const { name, percent, from, kinds, zips } = { ...rate, ...changed.after };
  if (from !== rate.from && rateBeginning(db, rate.taxId, from)) throw invalidField('from', 'taxes.problems.dayTaken');
  if (name !== rate.name) renameTax(db, rate.taxId, name);
  db.update(taxRates).set({ percent, fromDay: from, kinds, zips }).where(eq(taxRates.id, id)).run();
  recordEvent(context, { entity: 'tax', entityId: id, kind: 'updated', ...changed });
  return requireRate(db, id);
}

function renameTax(db: Db, taxId: number, name: string) {
  const key = nameKey(name);
  const other = db
    .select()
    .from(taxes)
    .where(and(eq(taxes.nameKey, key), ne(taxes.id, taxId)))
    .get();
  if (other) {
    const isListed = listTaxRates(db).some((rate) => rate.taxId === other.id);
    if (isListed) throw invalidField('name', 'taxes.problems.nameTaken');
    // A tax whose rates were all removed stays for its bills, but gives up its claim to the name.
    db.update(taxes)
      .set({ nameKey: `${key} #${other.id}` })
      .where(eq(taxes.id, other.id))
      .run();
  }
  db.update(taxes).set({ name, nameKey: key }).where(eq(taxes.id, taxId)).run();
}

/** The rate before it then holds for its days. */
export function removeRate(context: Context, id: number) {
  const rate = requireRate(context.db, id);
  context.db.delete(taxRates).where(eq(taxRates.id, id)).run();
  recordEvent(context, { entity: 'tax', entityId: id, kind: 'deleted', before: rate });
}
