import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { paymentMethods } from '#shared/values/job-kinds.ts';
import { boolean } from './columns.ts';
import { customers, sites } from './customers.ts';

/** How a customer is billed. One who has no row has the defaults. */
export const customerAccounts = sqliteTable('customer_accounts', {
  customerId: integer()
    .primaryKey()
    .references(() => customers.id, { onDelete: 'cascade' }),
  defaultPaymentMethod: text({ enum: paymentMethods }),
  poRequired: boolean(),
  onHold: boolean(),
  taxExempt: boolean(),
  taxExemptReason: text(),
  /** Pinned to the customer's page and to New Job. */
  alert: text(),
});

export const siteAccounts = sqliteTable('site_accounts', {
  siteId: integer()
    .primaryKey()
    .references(() => sites.id, { onDelete: 'cascade' }),
  poNumber: text(),
  /** The taxes that apply here, whatever their ZIP codes say. Null goes by those. */
  taxIds: text({ mode: 'json' }).$type<number[]>(),
});
