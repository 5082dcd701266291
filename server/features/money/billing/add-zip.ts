// A clerk may not edit addresses, but must be able to give one the ZIP code that its tax goes by.
import { AppError } from '#shared/errors.ts';
import type { JobKey } from '#shared/schemas/work/jobs/jobs.ts';
import type { Context } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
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
  // The job comes first: once its site has the code, it would not count as a move into that zone.
  const saved = saveJob(context, job, { serviceAddress: withZip(job.serviceAddress, zip) });
  addToSite(context, saved, zip);
  return showDraft(context.db, saved);
}

/** So that the site's other jobs are taxed too. */
function addToSite(context: Context, { customerId, siteId, serviceAddress }: JobRow, zip: string) {
  const site = customerId && serviceAddress ? findSiteAt(context.db, customerId, serviceAddress) : undefined;
  if (site?.id === siteId) updateSite(context, site.customerId, site.id, { address: withZip(site.address, zip) });
}
