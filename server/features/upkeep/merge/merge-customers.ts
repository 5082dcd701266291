import { eq, or } from 'drizzle-orm';
import { invalidField } from '#shared/errors.ts';
import type { Context } from '#server/context.ts';
import { customers, sites } from '#server/db/schema/customers.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import {
  findCustomer,
  indexCustomer,
  requireCustomer,
  sitesOf,
  updateCustomer,
} from '#server/features/records/customers/index.ts';
import { customerRules } from '#server/table-rules.ts';

/** The customer who remains keeps their own details, and takes from the duplicate only those that they lack. */
export function mergeCustomers(context: Context, keptId: number, duplicateId: number) {
  const { db, hooks, now } = context;
  const kept = requireCustomer(db, keptId);
  const duplicate = findCustomer(db, duplicateId);
  if (!duplicate) throw invalidField('duplicateId', 'errors.customer_not_found');
  if (duplicateId === keptId) throw invalidField('duplicateId', 'merge.sameCustomer');

  const merged = updateCustomer(context, keptId, {
    phone: kept.phone ?? duplicate.phone ?? undefined,
    email: kept.email ?? duplicate.email,
    billingAddress: kept.billingAddress ?? duplicate.billingAddress ?? undefined,
  });
  const merge = { fromId: duplicateId, toId: keptId, foldedSites: foldSites(context, duplicateId, keptId) };
  hooks.job.savingMany(db, () => {
    for (const rule of customerRules(hooks.tables)) rule.merge(context, merge);
  });

  db.update(customers).set({ deletedAt: now.toISOString() }).where(eq(customers.id, duplicateId)).run();
  const withEarlierDuplicates = or(eq(customers.id, duplicateId), eq(customers.mergedIntoId, duplicateId));
  db.update(customers).set({ mergedIntoId: keptId }).where(withEarlierDuplicates).run();
  for (const id of [keptId, duplicateId]) {
    recordEvent(context, { entity: 'customer', entityId: id, kind: 'merged', before: duplicate, after: { keptId } });
    indexCustomer(db, id);
  }
  return merged;
}

/** A site at an address that both have is folded into the kept customer's. Gives the new id of each such site. */
function foldSites({ db, now }: Context, fromId: number, toId: number) {
  const byAddress = new Map(sitesOf(db, toId).map((site) => [site.addressKey, site]));
  const folded = new Map<number, number>();

  for (const site of sitesOf(db, fromId)) {
    const twin = byAddress.get(site.addressKey);
    if (!twin) continue;
    const details = {
      siteName: twin.siteName ?? site.siteName,
      contactName: twin.contactName ?? site.contactName,
      contactPhone: twin.contactPhone ?? site.contactPhone,
      notes: [...new Set([twin.notes, site.notes])].filter(Boolean).join('\n') || null,
    };
    db.update(sites).set(details).where(eq(sites.id, twin.id)).run();
    db.update(sites).set({ deletedAt: now.toISOString() }).where(eq(sites.id, site.id)).run();
    folded.set(site.id, twin.id);
  }
  return folded;
}
