import { and, eq, ne } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import { addressKey, isSamePlace } from '#shared/rules/records/address.ts';
import type { SiteInput } from '#shared/schemas/records/customers.ts';
import type { Context } from '#server/context.ts';
import { differences } from '#server/db/changes.ts';
import { sites, type SiteRow } from '#server/db/schema/customers.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { pointAfter } from '#server/features/records/addresses/index.ts';
import type { CustomerMerge } from '#server/table-rules.ts';
import { requireCustomer, whyNotDeleted } from './find-customers.ts';
import { findSiteAt, requireSite, sitesOf } from './find-sites.ts';
import { indexCustomer } from './search-index.ts';
import { saveSiteAccount } from './site-accounts.ts';

/** Adds a site. At an address that the customer already has, it fills in that site instead. */
export function addSite(context: Context, customerId: number, input: SiteInput & { importId?: number }) {
  const { db } = context;
  requireCustomer(db, customerId);
  const known = findSiteAt(db, customerId, input.address);
  if (known) {
    const { address, importId, ...details } = input;
    return updateSite(
      context,
      customerId,
      known.id,
      Object.fromEntries(Object.entries(details).filter(([, value]) => value || value === 0)),
    );
  }

  const { poNumber, taxIds, ...fields } = input;
  const site = db
    .insert(sites)
    .values({ ...fields, ...pointAfter(db, input), customerId, addressKey: addressKey(input.address) })
    .returning()
    .get();
  afterSiteChange(context, site, { kind: 'site-added', after: fields });
  saveSiteAccount(context, site, { poNumber, taxIds });
  return site;
}

export function updateSite(context: Context, customerId: number, id: number, input: Partial<SiteInput>) {
  const { db } = context;
  const { poNumber, taxIds, ...changes } = input;
  const before = requireSite(db, customerId, id);
  saveSiteAccount(context, before, { poNumber, taxIds });
  const point = pointAfter(db, { ...changes, address: changes.address ?? before.address }, before);
  const changed = differences(before, { ...changes, ...point });
  if (!changed) return before;

  const site = { ...before, ...changed.after };
  site.addressKey = addressKey(site.address);
  if (site.addressKey !== before.addressKey) {
    // Only the very same address is refused. Two spellings of one place stay editable, and are offered for a merge.
    const isTaken = sitesOf(db, customerId).some((other) => other.addressKey === site.addressKey);
    if (isTaken) throw invalidField('address', 'validation.siteExists');
  }
  // The addresses that were merged into it named the old place.
  if (!isSamePlace(site.address, before.address))
    db.update(sites).set({ mergedIntoId: null }).where(eq(sites.mergedIntoId, id)).run();
  db.update(sites).set(site).where(eq(sites.id, id)).run();
  // A job's fees follow its address, and must not change with a site's notes.
  if (site.address !== before.address) context.hooks.customer.siteChanged(context, site);
  afterSiteChange(context, site, { kind: 'site-updated', ...changed });
  return site;
}

export function deleteSite(context: Context, customerId: number, id: number) {
  const site = requireSite(context.db, customerId, id);
  const why = whyNotDeleted(context, customerId, id);
  if (why)
    throw new AppError('site_in_use', why === 'customer_has_rent' ? { reason: 'rents.problems.siteHasRent' } : {});

  context.db.update(sites).set({ deletedAt: context.now.toISOString() }).where(eq(sites.id, id)).run();
  afterSiteChange(context, { ...site, isDefault: false }, { kind: 'site-deleted', before: { address: site.address } });
}

function afterSiteChange(context: Context, site: SiteRow, event: { kind: string; before?: object; after?: object }) {
  const { db } = context;
  if (site.isDefault)
    db.update(sites)
      .set({ isDefault: false })
      .where(and(eq(sites.customerId, site.customerId), ne(sites.id, site.id)))
      .run();
  indexCustomer(db, site.customerId);
  recordEvent(context, { entity: 'customer', entityId: site.customerId, ...event });
}

/** The customer who remains keeps their default site, if they have one. */
export function moveSites({ db }: Context, { fromId, toId }: CustomerMerge) {
  const isDefault = sitesOf(db, toId).some((site) => site.isDefault) ? false : undefined;
  db.update(sites).set({ customerId: toId, isDefault }).where(eq(sites.customerId, fromId)).run();
}
