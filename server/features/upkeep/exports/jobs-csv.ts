import { isNotNull } from 'drizzle-orm';
import type { TFunction } from 'i18next';
import { can } from '#shared/permissions.ts';
import { paymentName, servedAt } from '#shared/rules/money/billing.ts';
import { driveLinks } from '#shared/rules/work/drive-photos.ts';
import type { ImportField } from '#shared/schemas/upkeep/imports.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { dayOf, timeOf, wallTimeAt } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import { hasRow } from '#server/db/has-row.ts';
import { dumpSites } from '#server/db/schema/dump-sites.ts';
import { fees } from '#server/db/schema/fees.ts';
import { jobFacts } from '#server/db/schema/jobs.ts';
import { taxes } from '#server/db/schema/taxes.ts';
import { hasMaterials } from '#server/features/records/materials/index.ts';
import type { CsvColumn } from '#server/http/csv.ts';
import { chargeColumns } from './charge-columns.ts';

type Column = CsvColumn<Job>;

/** The headings are the import's own, so that an export can be imported again. */
function columnMakers(t: TFunction) {
  const heading = (field: ImportField<'jobs'>) => t(`imports.fields.${field}`);
  return {
    text: (field: ImportField<'jobs'>, text: (job: Job) => string | null | undefined): Column => ({
      heading: heading(field),
      text,
    }),
    value: (field: ImportField<'jobs'>, value: (job: Job) => string | number | null | undefined): Column => ({
      heading: heading(field),
      value,
    }),
  };
}

function leadingColumns(t: TFunction): Column[] {
  const { text, value } = columnMakers(t);
  return [
    { heading: t('exports.headings.job'), value: (job) => job.id },
    value('date', (job) => dayOf(job.scheduledDate)),
    value('time', (job) => (job.anyTime ? null : timeOf(job.scheduledDate))),
    text('customer', (job) => job.customerName),
    text('phone', (job) => job.customerPhone),
    text('service', (job) => t(`common.jobTypes.${job.type}`)),
    text('size', (job) => job.dumpsterSize),
    text('address', (job) => job.serviceAddress),
    text('status', (job) => t(job.outcome ? 'common.dryRun' : `common.jobStatuses.${job.status}`)),
    text('driver', (job) => job.driverName),
  ];
}

function noteColumns({ actor }: Context, t: TFunction): Column[] {
  const { text } = columnMakers(t);
  return [
    text('notes', (job) => job.notes),
    text('driverNotes', (job) => job.driverNotes),
    text('completionNotes', (job) => job.completionNotes),
    ...(can(actor, 'desk.read') ? [text('officeNotes', (job) => job.officeNotes)] : []),
  ];
}

function billingColumns(t: TFunction): Column[] {
  const { text, value } = columnMakers(t);
  return [
    value('dumpCost', (job) => job.totalDumpCost),
    text('billed', (job) => t(job.isReconciled ? 'imports.yes' : 'imports.no')),
    text('billingMethod', (job) => job.billingMethod && t(`common.billingMethods.${job.billingMethod}`)),
    text('invoice', (job) => job.invoiceNumber),
    text('billingReference', (job) => job.creditCardReference ?? job.ticketNumber),
    value('billedAmount', (job) => job.billedAmount),
    value('tax', (job) => job.taxAmount),
  ];
}

/** A company gets these only once it has such things. */
function optionalColumns(context: Context, t: TFunction): Column[] {
  const { db, actor } = context;
  const { text } = columnMakers(t);
  const hasCharges = can(actor, 'billing.manage') && (hasRow(db, fees) || hasRow(db, taxes));
  return [
    ...(hasMaterials(db)
      ? [text('material', (job) => job.material), text('loadMaterial', (job) => job.loadMaterial)]
      : []),
    ...(hasRow(db, jobFacts, isNotNull(jobFacts.poNumber)) ? [text('po', (job) => job.poNumber)] : []),
    ...(hasCharges ? chargeColumns(db, t) : []),
    ...(hasRow(db, jobFacts, isNotNull(jobFacts.timeWindow)) ? [text('timeWindow', (job) => job.timeWindow)] : []),
  ];
}

export function jobColumns(context: Context, t: TFunction): Column[] {
  const { text, value } = columnMakers(t);
  const dumpSiteNames = new Map(
    context.db
      .select()
      .from(dumpSites)
      .all()
      .map(({ id, name }) => [id, name]),
  );
  function finishedAt(job: Job) {
    const instant = servedAt(job);
    return instant && wallTimeAt(instant, context.timeZone).replace('T', ' ');
  }
  return [
    ...leadingColumns(t),
    value('price', (job) => job.jobPrice),
    text('payment', (job) => job.paymentMethod && paymentName(t, job)),
    value('collected', (job) => job.collectedAmount),
    value('finished', finishedAt),
    value('tons', (job) => job.weight),
    text('scaleTicket', (job) => job.scaleTicketNumber),
    text('dumpSite', (job) => job.dumpFacility ?? dumpSiteNames.get(job.dumpSiteId ?? 0)),
    ...(can(context.actor, 'billing.manage') ? billingColumns(t) : []),
    text('pickupSize', (job) => job.pickupSize),
    text('dropOffAddress', (job) => job.dropOffAddress),
    text('dryRunReason', (job) => job.dryRunReason && t(`common.dryRunReasons.${job.dryRunReason}`)),
    ...noteColumns(context, t),
    text('photos', (job) => job.photos?.flatMap(({ url }) => (driveLinks(url) ? url : [])).join(' ')),
    ...optionalColumns(context, t),
  ];
}

export const notedJobColumns = (context: Context, t: TFunction): Column[] => [
  ...leadingColumns(t),
  ...noteColumns(context, t),
  { heading: t('exports.headings.billingNotes'), text: (job) => job.reconciliationNotes },
];
