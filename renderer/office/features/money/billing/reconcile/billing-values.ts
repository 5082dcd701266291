import type { FormErrors } from '@mantine/form';
import type { TFunction } from 'i18next';
import { billOf } from '#shared/rules/money/billing.ts';
import { needsReference, referenceFields } from '#shared/schemas/money/billing/billing.ts';
import type { Charges } from '#shared/schemas/money/billing/charges.ts';
import type { BillWarning } from '#shared/schemas/money/billing/warnings.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';

/** Jobs that were booked to an account start On Account, unless they have been on a QuickBooks invoice. */
export function firstMethod(jobs: Job[], isInvoicingOn: boolean) {
  const isForAccount = (job: Job) => job.paymentMethod === 'bill-account' && job.customerId && !job.invoiceNumber;
  return isInvoicingOn && jobs.every(isForAccount) ? 'account' : '';
}

/** With invoicing on. */
export const goesInBooks = (method: string) => method === 'account' || method === 'paid' || method === 'credit-card';

/** A job that was reopened starts with what it had. */
export function billingValues(billingMethod: string, job?: Job) {
  const reconciliationFile: File[] = [];
  return {
    billingMethod,
    invoiceNumber: job?.invoiceNumber ?? '',
    creditCardReference: job?.creditCardReference ?? '',
    ticketNumber: job?.ticketNumber ?? '',
    poNumber: '',
    notes: job?.reconciliationNotes ?? '',
    paidBy: '',
    paymentReference: '',
    shortfallReceived: false,
    reconciliationFile,
  };
}
export type BillingValues = ReturnType<typeof billingValues>;

export type BillingForm = {
  values: BillingValues;
  errors: FormErrors;
  setValues: (changes: Partial<BillingValues>) => void;
};

export const bindBilling = (
  { values, errors, setValues }: BillingForm,
  name: Exclude<keyof BillingValues, 'reconciliationFile' | 'shortfallReceived'>,
) => ({
  value: values[name],
  error: errors[name],
  onChange: (event: { currentTarget: { value: string } }) => setValues({ [name]: event.currentTarget.value }),
});

export function billingFields(values: BillingValues) {
  const { billingMethod, invoiceNumber, creditCardReference, ticketNumber, poNumber, notes } = values;
  const { paidBy, paymentReference, shortfallReceived } = values;
  const payment = { paidBy, paymentReference, shortfallReceived };
  return { billingMethod, invoiceNumber, creditCardReference, ticketNumber, poNumber, notes, ...payment };
}

export const lacksPo = ({ warnings }: { warnings: BillWarning[] }) => warnings.some(({ kind }) => kind === 'no-po');

export function missingReferenceToast(t: TFunction, errors: FormErrors, values: BillingValues) {
  const method = values.billingMethod;
  if (!needsReference(method) || values[referenceFields[method]].trim() || !errors[referenceFields[method]])
    return undefined;
  return { title: t(`billing.references.${method}.missing`), message: t(`billing.references.${method}.required`) };
}

export const jobNumbers = (jobs: readonly Job[]) => jobs.map((job) => `#${job.id}`).join(', ');

type WaitingJob = Job & { charges: Charges; warnings: BillWarning[] };

/** Asks about each thing that the bill lacks, since adding it later mostly means reopening the job. */
export async function confirmGaps(t: TFunction, jobs: WaitingJob[], values: BillingValues, isInvoicingOn: boolean) {
  const { billingMethod, poNumber } = values;
  const messages = {
    noWeight: isInvoicingOn && goesInBooks(billingMethod) ? 'noWeightAdjustable' : 'noWeightMessage',
    noZip: 'noZipMessage',
    noPo: billingMethod === 'account' ? 'noPoOnAccount' : 'noPoMessage',
  } as const;
  const charged = billingMethod === 'no-charge' ? [] : jobs;
  const gaps = [
    ['noWeight', jobs.filter((job) => billOf(job, job.charges).problems.includes('no-weight'))],
    ['noZip', charged.filter(({ warnings }) => warnings.some(({ kind }) => kind === 'no-zip'))],
    ['noPo', poNumber.trim() ? [] : charged.filter(lacksPo)],
  ] as const;

  for (const [gap, lacking] of gaps) {
    if (lacking.length === 0) continue;
    const isConfirmed = await confirm({
      title: t(`billing.dialog.${gap}Title`),
      message: t(`billing.dialog.${messages[gap]}`, { jobs: jobNumbers(lacking) }),
      confirmLabel: t(`billing.dialog.${gap}Confirm`),
    });
    if (!isConfirmed) return false;
  }
  return true;
}
