import { eq, or } from 'drizzle-orm';
import { invalidField } from '#shared/errors.ts';
import type { Context } from '#server/context.ts';
import { customers, sites } from '#server/db/schema/customers.ts';
import { jobs } from '#server/db/schema/jobs.ts';
import { series } from '#server/db/schema/series.ts';
import { recordEvent } from '#server/features/platform/audit/record-event.ts';
import { findCustomer, requireCustomer } from '#server/features/records/customers/find-customers.ts';
import { sitesOf } from '#server/features/records/customers/find-sites.ts';
import { updateCustomer } from '#server/features/records/customers/save-customer.ts';
import { indexCustomer } from '#server/features/records/customers/search-index.ts';
import { withOneLedgerUpdate } from '#server/features/work/inventory/ledger.ts';
import { moveBoxesAndPrices } from '#server/features/work/inventory/move-to-customer.ts';
import { saveJob } from '#server/features/work/jobs/store-job.ts';

/** The customer who remains keeps their own details, and takes from the duplicate only those that they lack. */
export function mergeCustomers(context: Context, keptId: number, duplicateId: number) {
  const { db, now } = context;
  const kept = requireCustomer(db, keptId);
  const duplicate = findCustomer(db, duplicateId);
  if (!duplicate) throw invalidField('duplicateId', 'errors.customer_not_found');
  if (duplicateId === keptId) throw invalidField('duplicateId', 'merge.sameCustomer');

  const merged = updateCustomer(context, keptId, {
    phone: kept.phone ?? duplicate.phone ?? undefined,
    email: kept.email ?? duplicate.email,
    billingAddress: kept.billingAddress ?? duplicate.billingAddress ?? undefined,
  });
  withOneLedgerUpdate(db, () => {
    const foldedSites = moveSites(context, duplicateId, keptId);
    moveWork(context, duplicateId, keptId, foldedSites);
    moveBoxesAndPrices(db, duplicateId, keptId, foldedSites);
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
function moveSites({ db, now }: Context, fromId: number, toId: number) {
  const keptSites = sitesOf(db, toId);
  const byAddress = new Map(keptSites.map((site) => [site.addressKey, site]));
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

  const isDefault = keptSites.some((site) => site.isDefault) ? false : undefined;
  db.update(sites).set({ customerId: toId, isDefault }).where(eq(sites.customerId, fromId)).run();
  return folded;
}

function moveWork(context: Context, fromId: number, customerId: number, foldedSites: Map<number, number>) {
  const { db } = context;
  const keptSite = (id: number | null | undefined) => (id ? (foldedSites.get(id) ?? id) : id);

  for (const job of db.select().from(jobs).where(eq(jobs.customerId, fromId)).all()) {
    const place = { customerId, siteId: keptSite(job.siteId), destinationSiteId: keptSite(job.destinationSiteId) };
    saveJob(context, job, { ...place, terms: job.terms }, { kind: 'customer-merged' });
  }
  for (const { id, template } of db.select().from(series).where(eq(series.customerId, fromId)).all()) {
    db.update(series)
      .set({ customerId, template: { ...template, siteId: keptSite(template.siteId) } })
      .where(eq(series.id, id))
      .run();
  }
}
