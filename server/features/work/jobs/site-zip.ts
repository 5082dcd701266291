import { isSamePlace } from '#shared/rules/records/address.ts';
import { zipOf } from '#shared/rules/records/zip-code.ts';
import type { JobChanges } from '#shared/schemas/work/jobs/jobs.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { findSite, updateSite } from '#server/features/records/customers/index.ts';
import { liveFees } from '#server/features/records/fees/index.ts';
import { readTaxBook } from '#server/features/records/taxes/index.ts';

const goesByZip = (db: Db) => [...liveFees(db), ...readTaxBook(db)].some(({ zips }) => zips);

/**
 * A site with no ZIP code takes the address that a desk typed with one. Open jobs and a series' visits take their
 * site's address, and would otherwise lose the zone's fee and the tax that were quoted.
 */
export function passZipToSite(context: Context, { customerId, siteId, serviceAddress }: JobRow, input: JobChanges) {
  const { db } = context;
  if (!input.serviceAddress || !customerId || !siteId || !serviceAddress || !zipOf(serviceAddress)) return;
  const site = findSite(db, customerId, siteId);
  if (!site || zipOf(site.address) || !isSamePlace(site.address, serviceAddress) || !goesByZip(db)) return;
  updateSite(context, customerId, siteId, { address: serviceAddress });
}
