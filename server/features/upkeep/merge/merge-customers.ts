import { eq, or } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import { findSamePlace } from '#shared/rules/records/address.ts';
import { joinAccounts } from '#shared/rules/records/join-accounts.ts';
import { accountInput, type Customer } from '#shared/schemas/records/customers.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { customers, type SiteRow } from '#server/db/schema/customers.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import {
  findCustomer,
  indexCustomer,
  requireCustomer,
  sitesOf,
  toCustomerRecord,
  updateCustomer,
} from '#server/features/records/customers/index.ts';
import { customerRules } from '#server/table-rules.ts';
import { foldSite } from './fold-sites.ts';

export function requirePair(db: Db, keptId: number, duplicateId: number) {
  const kept = requireCustomer(db, keptId);
  const duplicate = findCustomer(db, duplicateId);
  if (!duplicate) throw invalidField('duplicateId', 'errors.customer_not_found');
  if (duplicateId === keptId) throw invalidField('duplicateId', 'merge.sameCustomer');
  requireRoomForTexts(toCustomerRecord(db, kept), toCustomerRecord(db, duplicate));
  return { kept, duplicate };
}

/** Joined texts must still fit their fields, or the customer could not be saved again. A person chooses what to cut. */
function requireRoomForTexts(kept: Customer, duplicate: Customer) {
  const joined = joinAccounts(kept, duplicate);
  for (const field of ['alert', 'billingEmails', 'notes'] as const) {
    if (!accountInput.shape[field].safeParse(joined[field]).success)
      throw new AppError('conflict', { reason: `merge.tooLong.${field}` });
  }
}

/** The customer who remains keeps their own details, and takes from the duplicate only those that they lack. */
export function mergeCustomers(context: Context, keptId: number, duplicateId: number) {
  const { db, now } = context;
  const { kept, duplicate } = requirePair(db, keptId, duplicateId);

  const merged = updateCustomer(context, keptId, {
    phone: kept.phone ?? duplicate.phone ?? undefined,
    email: kept.email ?? duplicate.email,
    billingAddress: kept.billingAddress ?? duplicate.billingAddress ?? undefined,
  });
  // First, since the books give an entry only to its owner's successor.
  const withEarlierDuplicates = or(eq(customers.id, duplicateId), eq(customers.mergedIntoId, duplicateId));
  db.update(customers).set({ mergedIntoId: keptId }).where(withEarlierDuplicates).run();
  moveRecords(context, duplicateId, keptId);

  db.update(customers).set({ deletedAt: now.toISOString() }).where(eq(customers.id, duplicateId)).run();
  for (const id of [keptId, duplicateId]) {
    recordEvent(context, { entity: 'customer', entityId: id, kind: 'merged', before: duplicate, after: { keptId } });
    indexCustomer(db, id);
  }
  return merged;
}

/** Gives every row of one customer to another. A site at a place that both have is folded into the other's. */
export function moveRecords(context: Context, fromId: number, toId: number, foldedEarlier: [number, number][] = []) {
  const { db, hooks } = context;
  const twins = twinsAmong(sitesOf(db, fromId), sitesOf(db, toId));
  const keptSites = twins.map(({ site, twin }) => foldSite(context, site, twin));
  const foldedSites = new Map([...foldedEarlier, ...twins.map(({ site, twin }) => [site.id, twin.id] as const)]);

  hooks.job.savingMany(db, () => {
    for (const rule of customerRules(hooks.tables)) rule.merge(context, { fromId, toId, foldedSites });
    for (const site of keptSites) hooks.customer.siteChanged(context, site);
  });
}

/** Each must be the other's one match: `14 Oak St` must not swallow both Austin's and Dallas's. */
export function twinsAmong(moving: SiteRow[], staying: SiteRow[]) {
  const byKey = new Map(staying.map((site) => [site.addressKey, site]));
  const movingKeys = new Set(moving.map((site) => site.addressKey));

  return moving.flatMap((site) => {
    const spelledAlike = byKey.get(site.addressKey);
    if (spelledAlike) return { site, twin: spelledAlike };
    const twin = findSamePlace(site.address, staying);
    return twin && !movingKeys.has(twin.addressKey) && findSamePlace(twin.address, moving) === site
      ? { site, twin }
      : [];
  });
}
