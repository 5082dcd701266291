import { sql } from 'drizzle-orm';
import { index, integer, real, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { boolean, rowId } from './columns.ts';
import { imports } from './imports.ts';

export const customers = sqliteTable(
  'customers',
  {
    id: rowId(),
    name: text().notNull(),
    nameKey: text().notNull(),
    phone: text(),
    phoneDigits: text(),
    email: text(),
    billingAddress: text(),
    importId: integer().references(() => imports.id),
    mergedIntoId: integer(),
    createdAt: text().notNull(),
    deletedAt: text(),
  },
  (table) => [
    index('customers_name')
      .on(table.nameKey)
      .where(sql`deleted_at is null`),
    index('customers_phone').on(table.phoneDigits),
    index('customers_merged')
      .on(table.mergedIntoId)
      .where(sql`merged_into_id is not null`),
    index('customers_import')
      .on(table.importId)
      .where(sql`import_id is not null`),
  ],
);
export type CustomerRow = typeof customers.$inferSelect;

export const sites = sqliteTable(
  'sites',
  {
    id: rowId(),
    customerId: integer()
      .notNull()
      .references(() => customers.id),
    address: text().notNull(),
    addressKey: text().notNull(),
    siteName: text(),
    contactName: text(),
    contactPhone: text(),
    notes: text(),
    isDefault: boolean(),
    latitude: real(),
    longitude: real(),
    importId: integer().references(() => imports.id),
    /** The site that this one was merged into, and that its address still means. */
    mergedIntoId: integer(),
    deletedAt: text(),
  },
  (table) => [
    index('sites_customer').on(table.customerId),
    uniqueIndex('sites_address')
      .on(table.customerId, table.addressKey)
      .where(sql`deleted_at is null`),
    index('sites_merged')
      .on(table.mergedIntoId)
      .where(sql`merged_into_id is not null`),
    index('sites_import')
      .on(table.importId)
      .where(sql`import_id is not null`),
  ],
);
export type SiteRow = typeof sites.$inferSelect;
