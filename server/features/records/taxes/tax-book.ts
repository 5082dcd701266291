import { eq } from 'drizzle-orm';
import type { TaxBook } from '#shared/rules/records/tax-rates.ts';
import type { TaxRateRecord } from '#shared/schemas/records/taxes.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { taxes, taxRates } from '#server/db/schema/taxes.ts';

const { id, taxId, percent, kinds, zips, fromDay } = taxRates;

const selectRates = prepared((db) =>
  db
    .select({ id, taxId, name: taxes.name, percent, kinds, zips, from: fromDay })
    .from(taxRates)
    .innerJoin(taxes, eq(taxes.id, taxId))
    .orderBy(taxId, fromDay)
    .prepare(),
);

/** Tax by tax, each one's oldest rate first. */
export function listTaxRates(db: Db): TaxRateRecord[] {
  const rates = selectRates(db).all();
  return rates.map((rate, position) => {
    const next = rates[position + 1];
    return { ...rate, until: next?.taxId === rate.taxId ? next.from : null };
  });
}

export const findTaxRate = (db: Db, rateId: number) => listTaxRates(db).find((rate) => rate.id === rateId);

export const readTaxBook = (db: Db): TaxBook => listTaxRates(db).map(({ id: _, ...rate }) => rate);
