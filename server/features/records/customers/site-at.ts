import { eq } from 'drizzle-orm';
import { addressKey, addsTown, isSamePlace } from '#shared/rules/records/address.ts';
import type { Context } from '#server/context.ts';
import { sites } from '#server/db/schema/customers.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { findSiteAt } from './find-sites.ts';
import { addSite } from './save-site.ts';
import { indexCustomer } from './search-index.ts';

/** The site that work at a typed address belongs to. An address that the customer does not have becomes one. */
export function siteAt(context: Context, customerId: number, address: string) {
  const known = findSiteAt(context.db, customerId, address);
  if (!known) return addSite(context, customerId, { address });
  // An address that was merged into the site may read quite differently, and must not replace the one that was kept.
  if (!addsTown(address, known.address) || !isSamePlace(address, known.address)) return known;

  // The place is the same, so its point on the map and its jobs stay as they are.
  const fuller = { address, addressKey: addressKey(address) };
  context.db.update(sites).set(fuller).where(eq(sites.id, known.id)).run();
  indexCustomer(context.db, customerId);
  const change = { before: { address: known.address }, after: { address } };
  recordEvent(context, { entity: 'customer', entityId: customerId, kind: 'site-updated', ...change });
  return { ...known, ...fuller };
}
