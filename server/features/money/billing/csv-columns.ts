import type { TFunction } from 'i18next';
import { paymentName, referenceOf } from '#shared/rules/money/billing.ts';
import type { AwaitingJob } from '#shared/schemas/money/billing/billing.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { dayAt } from '#shared/values/dates.ts';
import { fromAmount, toAmount } from '#shared/values/money.ts';
import type { CsvColumn } from '#server/http/csv.ts';

const jobColumns = (t: TFunction): CsvColumn<Job>[] => [
  { heading: t('billing.fields.job'), value: (job) => job.id },
  { heading: t('billing.fields.serviceDate'), value: (job) => job.serviceDate },
  { heading: t('billing.fields.customer'), text: (job) => job.customerName },
  { heading: t('billing.fields.location'), text: (job) => job.serviceAddress },
  {
    heading: t('billing.fields.type'),
    text: (job) => t(job.outcome ? 'common.dryRun' : `common.jobTypes.${job.type}`),
  },
  { heading: t('billing.fields.size'), text: (job) => job.dumpsterSize },
  { heading: t('billing.fields.driver'), text: (job) => job.driverName },
  { heading: t('billing.fields.tonnage'), value: (job) => job.weight },
  { heading: t('billing.fields.payment'), text: (job) => paymentName(t, job) },
  { heading: t('billing.fields.collected'), value: (job) => job.collectedAmount },
];

export const queueColumns = (t: TFunction): CsvColumn<AwaitingJob>[] => [
  ...jobColumns(t),
  { heading: t('billing.fields.charges'), value: (job) => job.charges.total },
  { heading: t('billing.fields.estimate'), value: (job) => job.estimate },
  { heading: t('billing.fields.officeNotes'), text: (job) => job.officeNotes },
];

const revenueOf = ({ billedAmount, taxAmount }: Job) =>
  toAmount(fromAmount(billedAmount ?? '0') - fromAmount(taxAmount ?? '0'));

export const historyColumns = (t: TFunction, timeZone: string): CsvColumn<Job>[] => [
  ...jobColumns(t),
  {
    heading: t('billing.fields.billingMethod'),
    text: (job) => job.billingMethod && t(`common.billingMethods.${job.billingMethod}`),
  },
  { heading: t('billing.fields.reference'), text: referenceOf },
  { heading: t('billing.fields.revenue'), value: revenueOf },
  { heading: t('billing.chargeKinds.tax'), value: (job) => job.taxAmount },
  { heading: t('billing.fields.billed'), value: (job) => job.billedAmount },
  { heading: t('billing.fields.reconciled'), value: (job) => job.reconciledAt && dayAt(job.reconciledAt, timeZone) },
  { heading: t('billing.fields.reconciledBy'), text: (job) => job.reconciledByName ?? t('billing.system') },
  { heading: t('billing.fields.exported'), value: (job) => job.exportedAt && dayAt(job.exportedAt, timeZone) },
  { heading: t('billing.fields.notes'), text: (job) => job.reconciliationNotes },
];
