import { sql } from 'drizzle-orm';
import { check, index, integer, real, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { TaxableKind } from '#shared/values/charge-kinds.ts';
import { rowId } from './columns.ts';

/** A tax outlives its rates, since bills refer to it. */
export const taxes = sqliteTable('taxes', {
  id: rowId(),
  name: text().notNull(),
  nameKey: text().notNull().unique(),
});

/** Each holds until the tax's next one begins. Null means all: days before, kinds of line or ZIP codes. */
export const taxRates = sqliteTable(
  'tax_rates',
  {
    id: rowId(),
    taxId: integer()
      .notNull()
      .references(() => taxes.id),
    percent: real().notNull(),
    fromDay: text(),
    kinds: text({ mode: 'json' }).$type<TaxableKind[]>(),
    zips: text({ mode: 'json' }).$type<string[]>(),
  },
  (rate) => [
    index('tax_rates_tax').on(rate.taxId, rate.fromDay),
    check('tax_rates_percent', sql`${rate.percent} between 0 and 100`),
  ],
);
