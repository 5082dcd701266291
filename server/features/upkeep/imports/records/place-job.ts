import type { TFunction } from 'i18next';
import { isAffectedByHold } from '#shared/rules/records/hold.ts';
import { driveLinks } from '#shared/rules/work/drive-photos.ts';
import { dayAt } from '#shared/values/dates.ts';
import { sizePlaceholders } from '#shared/values/job-kinds.ts';
import { formatCents } from '#shared/values/money.ts';
import { windowText } from '#shared/values/time-window-text.ts';
import { formatTons } from '#shared/values/weight.ts';
import { holdsAmong } from '#server/features/money/holds/index.ts';
import type { Origin } from '../rows/origins.ts';
import { inYards } from '../rows/read-cells.ts';
import type { JobDraft } from '../rows/read-job.ts';
import type { JobRowDraft } from '../rows/read-rental.ts';
import { RowProblem, type Remark } from '../rows/remark.ts';
import { accountColumns } from './account-columns.ts';
import { companyNames, materialFinder } from './company-names.ts';
import type { KnownCustomer } from './customer-book.ts';
import { openKnownJobs } from './known-jobs.ts';
import { findCustomerOf, hasOtherPhone } from './namesakes.ts';
import type { Placed, PlaceRow, ImportTarget } from './placing.ts';
import { saveImportedJob } from './save-job.ts';

export function jobPlacer({ context, book, importId, isOwnExport }: ImportTarget): PlaceRow<JobRowDraft> {
  const knownJobs = openKnownJobs(context.db, { isPreview: importId === null });
  const { findDriver, findDumpSite, findSize } = companyNames(context.db);
  const findMaterial = materialFinder(context.db);
  const today = dayAt(context.now, context.timeZone);
  const sizeOf = (typed: string | null) => (typed && !isOwnExport ? (findSize(typed) ?? inYards(typed)) : typed);

  /** `boxId` is the drop-off whose box a rental's pickup takes. A preview's new job has no `jobId`, and its box is 0. */
  function placeJob(draft: JobDraft, origin: Origin, boxId?: number): Placed & { jobId?: number } {
    const { type, status, dropOffAddress } = draft.columns;
    const { day, time, asWritten, timeWindow } = draft;
    const dumpsterSize = sizePlaceholders[type] ?? sizeOf(draft.size);
    const booking = {
      type,
      dumpsterSize,
      serviceAddress: draft.address,
      day,
      time,
      asWritten,
      timeWindow,
      origin,
      boxId,
    };
    const { uuid, jobId: importedId } = knownJobs.findImported(draft.customer, booking);
    const known = findCustomerOf(book, draft, importedId !== undefined);
    const serviceAddress = draft.address ?? (type === 'inspection' ? null : usualAddress(known));
    const site = serviceAddress ? known?.sites.find(serviceAddress) : undefined;
    const fitsSeveralSites = Boolean(serviceAddress && known?.sites.fitsSeveral(serviceAddress));
    const describe: Placed['describe'] = (t) => describeJob(t, draft, dumpsterSize, serviceAddress);

    function skip(jobId: number, why: 'imported' | 'booked' | 'pickedUp') {
      knownJobs.take(jobId, booking);
      const reason: Remark = { key: `imports.skips.${why}`, values: { id: jobId } };
      return { outcome: 'skipped', reason, jobId, warnings: [], describe } satisfies Placed & { jobId: number };
    }
    if (importedId) return skip(importedId, 'imported');
    if ((draft.customer === null || known?.isNew === false) && !fitsSeveralSites) {
      const pickupId = known && boxId && knownJobs.findPickupOf(known.id, boxId);
      if (pickupId) return skip(pickupId, 'pickedUp');
      const bookedId = knownJobs.findBooked(known?.id ?? null, { ...booking, serviceAddress }, site?.id);
      if (bookedId) return skip(bookedId, 'booked');
    }
    if (!serviceAddress && type !== 'inspection')
      throw new RowProblem({ key: 'imports.problems.missing', field: 'address' });

    const material = findMaterial('material', draft.material);
    const loadMaterial = findMaterial('loadMaterial', draft.loadMaterial);

    const hasNamesake = draft.customer !== null && book.named(draft.customer).length > 0;
    const contact = { phone: draft.phone, email: null, billingAddress: null };
    const customer = known ?? (draft.customer === null ? undefined : book.add({ name: draft.customer, ...contact }));
    const siteIdAt = (address: string | null) => (customer && address ? book.siteAt(customer, { address }).id : null);
    const driver = draft.driver === null ? undefined : findDriver(draft.driver);
    const dumpSite = draft.dumpSite === null ? undefined : findDumpSite(draft.dumpSite);
    const links = draft.photoLinks.filter((link) => driveLinks(link));
    const references = {
      ...(!isOwnExport && accountColumns(context.db, draft, { customer: known, site })),
      uuid,
      importId,
      customerId: customer?.id,
      serviceAddress,
      siteId: siteIdAt(serviceAddress),
      destinationSiteId: type === 'relocate' ? siteIdAt(dropOffAddress) : null,
      dumpsterSize,
      materialId: material?.id,
      loadMaterialId: loadMaterial?.id,
      boxId,
      pickupSize: sizeOf(draft.pickupSize),
      assignedDriverId: driver?.id,
      dumpSiteId: dumpSite?.id,
      dumpFacility: dumpSite?.name ?? draft.dumpSite,
    };
    const jobId = importId ? saveImportedJob(context, draft, references, links) : undefined;
    if (jobId) knownJobs.take(jobId, booking);

    const warnings: (Remark | false | null | '' | undefined)[] = [
      customer &&
        !known && {
          key: `imports.warnings.${hasNamesake ? 'namesake' : 'newCustomer'}`,
          values: { name: customer.name },
        },
      known &&
        hasOtherPhone(known, draft.phone) && { key: 'imports.warnings.otherPhone', values: { name: known.name } },
      fitsSeveralSites && { key: 'imports.warnings.severalSites', field: 'address', cell: serviceAddress ?? '' },
      !draft.address && serviceAddress && { key: 'imports.warnings.usualAddress', values: { address: serviceAddress } },
      draft.driver && !driver && { key: 'imports.warnings.unknownDriver', field: 'driver', cell: draft.driver },
      draft.size &&
        !sizePlaceholders[type] &&
        !findSize(draft.size) && { key: 'imports.warnings.unknownSize', field: 'size', cell: draft.size },
      draft.material && !material && { key: 'imports.warnings.noMaterials', field: 'material', cell: draft.material },
      known &&
        isAffectedByHold(draft.columns) &&
        holdsAmong(context, [known.id]).has(known.id) && {
          key: 'imports.warnings.onHold',
          values: { name: known.name },
        },
      links.length < draft.photoLinks.length && { key: 'imports.warnings.notDriveLink' },
      draft.billing && !draft.mayBeBilled && { key: 'imports.warnings.notBillable' },
      status === 'completed' && (draft.finished ?? draft).day > today && { key: 'imports.warnings.doneInFuture' },
    ];
    return { outcome: 'created', jobId, warnings: warnings.flatMap((warning) => warning || []), describe };
  }

  return ({ pickup, ...draft }, origin) => {
    const placed = placeJob(draft, origin);
    return pickup ? [placed, placeJob(pickup, origin, placed.jobId ?? 0)] : [placed];
  };
}

function usualAddress(customer: KnownCustomer | undefined) {
  if (!customer || customer.sites.count > 1) return null;
  return customer.sites.first()?.address ?? customer.billingAddress;
}

function describeJob(t: TFunction, draft: JobDraft, size: string | null, address: string | null) {
  const { type, status, dryRunReason, priceCents, weightLbs, poNumber } = draft.columns;
  const day = new Date(draft.day).toLocaleDateString(t('imports.dateLocale'), { dateStyle: 'medium', timeZone: 'UTC' });
  const time = draft.timeWindow ? windowText(draft.timeWindow, t) : draft.time;
  return {
    title: [day, time, t(`common.jobTypes.${type}`), draft.customer].filter(Boolean).join(' · '),
    details: [
      sizePlaceholders[type] ? null : size,
      draft.material,
      address,
      poNumber && t('imports.po', { poNumber }),
      priceCents === null ? null : formatCents(priceCents),
      weightLbs === null ? null : t('common.tons', { tons: formatTons(weightLbs) }),
      t(dryRunReason ? 'common.dryRun' : `common.jobStatuses.${status}`),
      draft.billing && draft.mayBeBilled ? t('imports.fields.billed') : null,
    ],
  };
}
