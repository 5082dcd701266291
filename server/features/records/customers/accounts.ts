import { eq, sql } from 'drizzle-orm';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { customerAccounts, siteAccounts } from '#server/db/schema/accounts.ts';
import type { CustomerMerge } from '#server/table-rules.ts';

const id = sql.placeholder('id');

const statements = prepared((db) => ({
  customer: db.select().from(customerAccounts).where(eq(customerAccounts.customerId, id)).prepare(),
  site: db.select().from(siteAccounts).where(eq(siteAccounts.siteId, id)).prepare(),
}));

const defaults = {
  defaultPaymentMethod: null,
  poRequired: false,
  onHold: false,
  taxExempt: false,
  taxExemptReason: null,
  alert: null,
};

export const accountOf = (db: Db, customerId: number) =>
  statements(db).customer.get({ id: customerId }) ?? { customerId, ...defaults };

export const sitePoNumber = (db: Db, siteId?: number | null) =>
  (siteId && statements(db).site.get({ id: siteId })?.poNumber) || null;

export function mergeAccounts({ db }: Context, { fromId, toId }: CustomerMerge) {
  db.$client.prepare('update or ignore customer_accounts set customer_id = ? where customer_id = ?').run(toId, fromId);
  db.delete(customerAccounts).where(eq(customerAccounts.customerId, fromId)).run();
}

export function mergeSiteAccounts({ db }: Context, { foldedSites }: CustomerMerge) {
  for (const [fromId, toId] of foldedSites) {
    db.$client.prepare('update or ignore site_accounts set site_id = ? where site_id = ?').run(toId, fromId);
    db.delete(siteAccounts).where(eq(siteAccounts.siteId, fromId)).run();
  }
}
