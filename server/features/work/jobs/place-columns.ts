import { invalidField } from '#shared/errors.ts';
import type { JobChanges } from '#shared/schemas/work/jobs/jobs.ts';
import type { JobType } from '#shared/values/job-kinds.ts';
import type { Context } from '#server/context.ts';
import { sentFields, sentOrKept } from '#server/db/changes.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { findSite, findSiteAt, siteAt } from '#server/features/records/customers/index.ts';
import { findDumpSite } from '#server/features/records/dump-sites/index.ts';
import type { JobColumns } from './store-job.ts';

/** The customer, sites and addresses of a booking. An address that the customer does not have becomes a site. */
export function placeColumns(
  context: Context,
  type: JobType,
  input: JobChanges,
  job?: JobRow,
  { addsSites = true } = {},
): JobColumns {
  const customerId = sentOrKept(input.customerId, job?.customerId) ?? null;
  const serviceAddress = sentOrKept(input.serviceAddress, job?.serviceAddress) ?? null;
  const plannedDump =
    input.dropOffSiteId && input.dropOffSiteId !== job?.dropOffSiteId
      ? findDumpSite(context.db, input.dropOffSiteId)
      : undefined;
  // The dump that a plan chose is no place to move a box to.
  const keptAddress = type === 'relocate' && job?.isDumpPlanned ? null : job?.dropOffAddress;
  const dropOffAddress =
    input.dropOffAddress ?? plannedDump?.address ?? sentOrKept(input.dropOffAddress, keptAddress) ?? null;
  if (customerId === null) return { customerId, siteId: null, destinationSiteId: null, serviceAddress, dropOffAddress };

  const sameCustomer = customerId === job?.customerId;
  const siteIdAt = (address: string) =>
    addsSites ? siteAt(context, customerId, address).id : (findSiteAt(context.db, customerId, address)?.id ?? null);
  const columns: JobColumns = { customerId, dropOffAddress };

  if (input.siteId && !(sameCustomer && input.siteId === job.siteId)) {
    const site = findSite(context.db, customerId, input.siteId);
    if (!site) throw invalidField('siteId', 'errors.site_not_found');
    Object.assign(columns, { siteId: site.id, serviceAddress: site.address });
  } else if (!sameCustomer || serviceAddress !== job.serviceAddress) {
    Object.assign(columns, { siteId: serviceAddress === null ? null : siteIdAt(serviceAddress), serviceAddress });
  }

  if (!sameCustomer || type !== job.type || dropOffAddress !== job.dropOffAddress) {
    columns.destinationSiteId = type === 'relocate' && dropOffAddress ? siteIdAt(dropOffAddress) : null;
  }
  return columns;
}

/** A finished job keeps the addresses that it was done at, so one that is opened again has to catch up. */
export function presentAddresses({ db }: Context, job: JobColumns): JobColumns {
  const addressOf = (siteId?: number | null) =>
    job.customerId && siteId ? findSite(db, job.customerId, siteId)?.address : undefined;
  const dumpAddress = job.dropOffSiteId ? findDumpSite(db, job.dropOffSiteId)?.address : undefined;
  return sentFields({
    serviceAddress: addressOf(job.siteId),
    dropOffAddress: addressOf(job.destinationSiteId) ?? dumpAddress,
  });
}
