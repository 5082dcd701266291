// A clerk may not edit addresses, but must be able to give one the ZIP code that its tax goes by.
import { and, eq } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { zipOf } from '#shared/rules/records/zip-code.ts';
import type { JobKey } from '#shared/schemas/work/jobs/jobs.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import type { SiteRow } from '#server/db/schema/customers.ts';
import { awaitsBilling, jobs, type JobRow } from '#server/db/schema/jobs.ts';
import { selectJobs } from '#server/db/select-jobs.ts';
import { findSiteAt, updateSite } from '#server/features/records/customers/index.ts';
import { saveJob } from '#server/features/work/jobs/index.ts';
import { requireAwaiting } from './approve-charges.ts';
import { draftOf } from './drafts.ts';
import { showDraft } from './warnings.ts';

const ENDS_WITH_STATE = /, *[A-Z]{2}$/;

const withZip = (address: string | null, zip: string) =>
  address ? `${address}${ENDS_WITH_STATE.test(address) ? ' ' : ', '}${zip}` : zip;

export function addZip(context: Context, key: JobKey, zip: string) {
  const job = requireAwaiting(context, key);
  if (!draftOf(context.db, job).account.lacksZip) {
    throw new AppError('conflict', { reason: 'billing.problems.needsNoZip' });
  }
  // The jobs come first: once their site has the code, it would not count as a move into that zone.
  const giveZip = (row: JobRow) => saveJob(context, row, { serviceAddress: withZip(row.serviceAddress, zip) });
  const saved = giveZip(job);
  const site = siteAtAddressOf(context.db, saved);
  if (site) {
    for (const other of waitingAt(context.db, site)) if (!zipOf(other.serviceAddress)) giveZip(other);
    updateSite(context, site.customerId, site.id, { address: withZip(site.address, zip) });
  }
  return showDraft(context.db, saved);
}

/** Undefined if the job's site has since been given another address. */
function siteAtAddressOf(db: Db, { customerId, siteId, serviceAddress }: JobRow) {
  const site = customerId && serviceAddress ? findSiteAt(db, customerId, serviceAddress) : undefined;
  return site?.id === siteId ? site : undefined;
}

/** Open jobs follow their site's address by themselves, and finished ones do not. */
const waitingAt = (db: Db, site: SiteRow) =>
  selectJobs(db)
    .where(and(eq(jobs.customerId, site.customerId), eq(jobs.siteId, site.id), awaitsBilling))
    .all();
