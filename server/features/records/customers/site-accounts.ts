import { isDeepStrictEqual } from 'node:util';
import { eq, inArray, sql } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import { mayEditField } from '#shared/rules/records/customer-fields.ts';
import { joinSiteAccounts } from '#shared/rules/records/join-accounts.ts';
import type { SiteAccountChanges } from '#shared/schemas/records/customers.ts';
import type { Context } from '#server/context.ts';
import { differences } from '#server/db/changes.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { inJsonList } from '#server/db/in-json-list.ts';
import { siteAccounts, type SiteAccountRow } from '#server/db/schema/accounts.ts';
import type { SiteRow } from '#server/db/schema/customers.ts';
import { taxes } from '#server/db/schema/taxes.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import type { CustomerMerge } from '#server/table-rules.ts';
import { requireAllowedFields } from './allowed-fields.ts';

const statements = prepared((db) => ({
  one: db
    .select()
    .from(siteAccounts)
    .where(eq(siteAccounts.siteId, sql.placeholder('id')))
    .prepare(),
  many: db.select().from(siteAccounts).where(inJsonList(siteAccounts.siteId, 'ids')).prepare(),
}));

const defaultAccount = (siteId: number): SiteAccountRow => ({ siteId, poNumber: null, taxIds: null });

export const siteAccountOf = (db: Db, id: number) => statements(db).one.get({ id }) ?? defaultAccount(id);

/** Reads for many sites at once, and gives the function that answers for one of them. */
export function siteAccountsOf(db: Db, ids: number[]) {
  const rows = statements(db).many.all({ ids: JSON.stringify(ids) });
  const byId = new Map(rows.map((row) => [row.siteId, row]));
  return (id: number) => byId.get(id) ?? defaultAccount(id);
}

export const sitePoNumber = (db: Db, siteId?: number | null) => (siteId ? siteAccountOf(db, siteId).poNumber : null);

/** Only writes, and gives what changed: for a site that an import is making. */
export function storeSiteAccount(db: Db, siteId: number, { poNumber, taxIds }: SiteAccountChanges) {
  const before = siteAccountOf(db, siteId);
  const changed = differences(before, { poNumber, taxIds: taxIds && knownTaxIds(db, taxIds) });
  if (!changed) return undefined;

  const row = { ...before, ...changed.after };
  db.insert(siteAccounts).values(row).onConflictDoUpdate({ target: siteAccounts.siteId, set: row }).run();
  return changed;
}

/** A person's edit. Only a field that changes needs their permission. */
export function saveSiteAccount(
  context: Context,
  site: Pick<SiteRow, 'id' | 'customerId'>,
  changes: SiteAccountChanges,
) {
  const changed = storeSiteAccount(context.db, site.id, changes);
  if (!changed) return;
  const { before, after } = changed;
  requireAllowedFields(context.actor, Object.keys(after));
  const event = { kind: 'site-updated', before, after: { siteId: site.id, ...after } };
  recordEvent(context, { entity: 'customer', entityId: site.customerId, ...event });
  if (before.poNumber !== undefined) context.hooks.customer.sitePoChanged(context, site, before.poNumber);
}

/** Each once and in order, so that two lists of the same taxes are equal. */
function knownTaxIds(db: Db, ids: number[]) {
  const known = db.select({ id: taxes.id }).from(taxes).where(inArray(taxes.id, ids)).orderBy(taxes.id).all();
  if (known.length < new Set(ids).size) throw invalidField('taxIds', 'customers.sites.unknownTax');
  return known.map(({ id }) => id);
}

/** Jobs keep the PO that they were booked under. */
export function mergeSiteAccounts(context: Context, { toId: customerId, foldedSites }: CustomerMerge) {
  const { db, actor } = context;
  for (const [fromId, toId] of foldedSites) {
    const [kept, duplicate] = [siteAccountOf(db, toId), siteAccountOf(db, fromId)];
    // Whichever choice stays, the other site's jobs get other taxes.
    if (!isDeepStrictEqual(kept.taxIds, duplicate.taxIds) && !mayEditField(actor, 'taxIds'))
      throw new AppError('not_allowed', { reason: 'merge.sites.taxesDiffer' });

    storeSiteAccount(db, toId, joinSiteAccounts(kept, duplicate));
    const hadAccount = db.delete(siteAccounts).where(eq(siteAccounts.siteId, fromId)).run().changes > 0;
    if (hadAccount)
      recordEvent(context, { entity: 'customer', entityId: customerId, kind: 'account-merged', before: duplicate });
  }
}
