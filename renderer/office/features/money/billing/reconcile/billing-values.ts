import type { FormErrors } from '@mantine/form';
import type { TFunction } from 'i18next';
import { billOf } from '#shared/rules/money/billing.ts';
import { needsReference, referenceFields } from '#shared/schemas/money/billing/billing.ts';
import type { Charges } from '#shared/schemas/money/billing/charges.ts';
import type { BillWarning } from '#shared/schemas/money/billing/warnings.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';

/** A job that was reopened starts with what it had. */
export function billingValues(job?: Job) {
  const reconciliationFile: File[] = [];
  return {
    billingMethod: '',
    invoiceNumber: job?.invoiceNumber ?? '',
    creditCardReference: job?.creditCardReference ?? '',
    ticketNumber: job?.ticketNumber ?? '',
    poNumber: '',
    notes: job?.reconciliationNotes ?? '',
    reconciliationFile,
  };
}
export type BillingValues = ReturnType<typeof billingValues>;

export const billingFields = ({
  billingMethod,
  invoiceNumber,
  creditCardReference,
  ticketNumber,
  poNumber,
  notes,
}: BillingValues) => ({ billingMethod, invoiceNumber, creditCardReference, ticketNumber, poNumber, notes });

export const lacksPo = ({ warnings }: { warnings: BillWarning[] }) => warnings.some(({ kind }) => kind === 'no-po');

export function missingReferenceToast(t: TFunction, errors: FormErrors, values: BillingValues) {
  const method = values.billingMethod;
  if (!needsReference(method) || values[referenceFields[method]].trim() || !errors[referenceFields[method]])
    return undefined;
  return { title: t(`billing.references.${method}.missing`), message: t(`billing.references.${method}.required`) };
}

export const jobNumbers = (jobs: Job[]) => jobs.map((job) => `#${job.id}`).join(', ');

/** Asks only when a job lacks its weight. */
export async function confirmMissingWeights(t: TFunction, jobs: (Job & { charges: Charges })[]) {
  const unweighed = jobs.filter((job) => billOf(job, job.charges).problems.includes('no-weight'));
  if (unweighed.length === 0) return true;
  return confirm({
    title: t('billing.dialog.noWeightTitle'),
    message: t('billing.dialog.noWeightMessage', { jobs: jobNumbers(unweighed) }),
    confirmLabel: t('billing.dialog.noWeightConfirm'),
  });
}
