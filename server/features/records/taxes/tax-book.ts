import { eq } from 'drizzle-orm';
import type { TaxBook } from '#shared/rules/records/tax-rates.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { taxes, taxRates } from '#server/db/schema/taxes.ts';

const { taxId, percent, kinds, zips, fromDay } = taxRates;

const selectRates = prepared((db) =>
  db
    .select({ taxId, name: taxes.name, percent, kinds, zips, from: fromDay })
    .from(taxRates)
    .innerJoin(taxes, eq(taxes.id, taxId))
    .orderBy(taxId, fromDay)
    .prepare(),
);

export function readTaxBook(db: Db): TaxBook {
  const rates = selectRates(db).all();
  return rates.map((rate, position) => {
    const next = rates[position + 1];
    return { ...rate, until: next?.taxId === rate.taxId ? next.from : null };
  });
}
