import { check, index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { languages } from '#shared/texts.ts';
import { billingCycles, invoiceGroupings } from '#shared/values/account-kinds.ts';
import { paymentMethods } from '#shared/values/job-kinds.ts';
import { boolean, notNegative, rowId } from './columns.ts';
import { customers, sites } from './customers.ts';

/** How a customer is billed. One who has no row has the defaults. */
export const customerAccounts = sqliteTable(
  'customer_accounts',
  {
    customerId: integer()
      .primaryKey()
      .references(() => customers.id, { onDelete: 'cascade' }),
    termsDays: integer(),
    billingCycle: text({ enum: billingCycles }).notNull().default('monthly'),
    invoiceBy: text({ enum: invoiceGroupings }).notNull().default('customer'),
    defaultPaymentMethod: text({ enum: paymentMethods }),
    poRequired: boolean(),
    creditLimitCents: integer(),
    onHold: boolean(),
    taxExempt: boolean(),
    taxExemptReason: text(),
    billingEmails: text(),
    language: text({ enum: languages }),
    /** Pinned to the customer's page and to New Job. */
    alert: text(),
    notes: text(),
  },
  (account) => [check('customer_accounts_amounts', notNegative(account.termsDays, account.creditLimitCents))],
);
export type AccountRow = typeof customerAccounts.$inferSelect;

export const siteAccounts = sqliteTable('site_accounts', {
  siteId: integer()
    .primaryKey()
    .references(() => sites.id, { onDelete: 'cascade' }),
  poNumber: text(),
  /** The taxes that apply here, whatever their ZIP codes say. Null goes by those. */
  taxIds: text({ mode: 'json' }).$type<number[]>(),
});
export type SiteAccountRow = typeof siteAccounts.$inferSelect;

/** The people to call at a customer. A site's own contact is part of the site. */
export const contacts = sqliteTable(
  'contacts',
  {
    id: rowId(),
    customerId: integer()
      .notNull()
      .references(() => customers.id, { onDelete: 'cascade' }),
    name: text().notNull(),
    role: text(),
    phone: text(),
    email: text(),
  },
  (contact) => [index('contacts_customer').on(contact.customerId)],
);
export type ContactRow = typeof contacts.$inferSelect;
