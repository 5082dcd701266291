import type { TFunction } from 'i18next';
import { addressKey } from '#shared/rules/records/address.ts';
import { driveLinks } from '#shared/rules/work/drive-photos.ts';
import { dayAt } from '#shared/values/dates.ts';
import { sizePlaceholders } from '#shared/values/job-kinds.ts';
import { formatCents } from '#shared/values/money.ts';
import { phoneDigits } from '#shared/values/phone.ts';
import { formatTons } from '#shared/values/weight.ts';
import { inYards } from '../rows/read-cells.ts';
import type { JobDraft } from '../rows/read-job.ts';
import { RowProblem, type Remark } from '../rows/row-reader.ts';
import { companyNames } from './company-names.ts';
import type { CustomerBook, KnownCustomer } from './customer-book.ts';
import { openKnownJobs } from './known-jobs.ts';
import type { Placed, PlaceRow, ImportTarget } from './placing.ts';
import { saveImportedJob } from './save-job.ts';

export function jobPlacer({ context, book, importId, isOwnExport }: ImportTarget): PlaceRow<JobDraft> {
  const knownJobs = openKnownJobs(context.db);
  const { findDriver, findDumpSite, findSize } = companyNames(context.db);
  const today = dayAt(context.now, context.timeZone);
  const sizeOf = (typed: string | null) => (typed && !isOwnExport ? (findSize(typed) ?? inYards(typed)) : typed);

  return (draft) => {
    const { type, status, dropOffAddress } = draft.columns;
    const dumpsterSize = sizePlaceholders[type] ?? sizeOf(draft.size);
    const booking = { type, dumpsterSize, serviceAddress: draft.address, day: draft.day, time: draft.time };
    const { uuid, wasImported } = knownJobs.identify(draft.customer, booking);
    const known = findCustomerOf(book, draft, wasImported);
    const serviceAddress = draft.address ?? (type === 'inspection' ? null : usualAddress(known));
    const describe: Placed['describe'] = (t) => describeJob(t, draft, dumpsterSize, serviceAddress);

    const mayBeKnown = draft.customer === null || known?.isNew === false;
    const isBooked = mayBeKnown && knownJobs.claim(known?.id ?? null, { ...booking, serviceAddress });
    if (isBooked || wasImported) return { outcome: 'skipped', warnings: [], describe };
    if (!serviceAddress && type !== 'inspection')
      throw new RowProblem({ key: 'imports.problems.missing', field: 'address' });

    const contact = { phone: draft.phone, email: null, billingAddress: null };
    const customer = known ?? (draft.customer === null ? undefined : book.add({ name: draft.customer, ...contact }));
    const siteIdAt = (address: string | null) => (customer && address ? book.siteAt(customer, { address }).id : null);
    const driver = draft.driver === null ? undefined : findDriver(draft.driver);
    const dumpSite = draft.dumpSite === null ? undefined : findDumpSite(draft.dumpSite);
    const links = draft.photoLinks.filter((link) => driveLinks(link));
    const references = {
      uuid,
      importId,
      customerId: customer?.id,
      serviceAddress,
      siteId: siteIdAt(serviceAddress),
      destinationSiteId: type === 'relocate' ? siteIdAt(dropOffAddress) : null,
      dumpsterSize,
      pickupSize: sizeOf(draft.pickupSize),
      assignedDriverId: driver?.id,
      dumpSiteId: dumpSite?.id,
      dumpFacility: dumpSite?.name ?? draft.dumpSite,
    };
    if (importId) saveImportedJob(context, draft, references, links);

    const warnings: (Remark | false | null | '' | undefined)[] = [
      customer && !known && { key: 'imports.warnings.newCustomer', values: { name: customer.name } },
      !draft.address && serviceAddress && { key: 'imports.warnings.usualAddress', values: { address: serviceAddress } },
      draft.driver && !driver && { key: 'imports.warnings.unknownDriver', field: 'driver', cell: draft.driver },
      draft.size &&
        !sizePlaceholders[type] &&
        !findSize(draft.size) && { key: 'imports.warnings.unknownSize', field: 'size', cell: draft.size },
      links.length < draft.photoLinks.length && { key: 'imports.warnings.notDriveLink' },
      draft.billing && !draft.mayBeBilled && { key: 'imports.warnings.notBillable' },
      status === 'completed' && (draft.finished ?? draft).day > today && { key: 'imports.warnings.doneInFuture' },
    ];
    return { outcome: 'created', warnings: warnings.flatMap((warning) => warning || []), describe };
  };
}

/** Of several with one name, the one with this phone, else the one with this site. */
function findCustomerOf(book: CustomerBook, { customer: name, phone, address }: JobDraft, mayBeUnclear: boolean) {
  if (name === null) return undefined;
  let candidates = book.named(name);
  if (candidates.length === 0 && name.includes(':')) candidates = book.named(name.slice(0, name.indexOf(':')));

  const signs = [
    (known: KnownCustomer) => phone !== null && phoneDigits(known.phone ?? '') === phoneDigits(phone),
    (known: KnownCustomer) => address !== null && known.sites.has(addressKey(address)),
    (known: KnownCustomer) => known.name === name,
  ];
  for (const sign of signs) {
    if (candidates.length > 1 && candidates.some(sign)) candidates = candidates.filter(sign);
  }
  if (candidates.length <= 1 || mayBeUnclear) return candidates[0];
  throw new RowProblem({ key: 'imports.problems.severalCustomers', field: 'customer', cell: name });
}

function usualAddress(customer: KnownCustomer | undefined) {
  if (!customer || customer.sites.size > 1) return null;
  return customer.sites.values().next().value?.address ?? customer.billingAddress;
}

function describeJob(t: TFunction, draft: JobDraft, size: string | null, address: string | null) {
  const { type, status, dryRunReason, priceCents, weightLbs } = draft.columns;
  const day = new Date(draft.day).toLocaleDateString(t('imports.dateLocale'), { dateStyle: 'medium', timeZone: 'UTC' });
  return {
    title: [day, draft.time, t(`common.jobTypes.${type}`), draft.customer].filter(Boolean).join(' · '),
    details: [
      sizePlaceholders[type] ? null : size,
      address,
      priceCents === null ? null : formatCents(priceCents),
      weightLbs === null ? null : t('common.tons', { tons: formatTons(weightLbs) }),
      t(dryRunReason ? 'common.dryRun' : `common.jobStatuses.${status}`),
      draft.billing && draft.mayBeBilled ? t('imports.fields.billed') : null,
    ],
  };
}
