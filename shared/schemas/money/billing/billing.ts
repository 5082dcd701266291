import { z } from 'zod';
import { moneyMethods } from '#shared/values/book-kinds.ts';
import { chargeKinds } from '#shared/values/charge-kinds.ts';
import { billingMethods } from '#shared/values/job-kinds.ts';
import { limits } from '../../../limits.ts';
import {
  amount,
  amountAsCents,
  blankable,
  choice,
  flag,
  id,
  idList,
  instant,
  line,
  note,
  requiredLine,
  servicePeriod,
} from '../../fields.ts';
import { jobRecord } from '../../work/jobs/job-record.ts';
import { jobParams } from '../../work/jobs/jobs.ts';
import { chargesRecord } from './charges.ts';
import { billWarning } from './warnings.ts';

/** Room for every extra that a job can hold, beside its fees, its taxes and the clerk's own lines. */
export const MAX_CHARGE_LINES = limits.extrasPerJob + 100;

/** The field that each billing method needs filled in. */
export const referenceFields = {
  invoice: 'invoiceNumber',
  'credit-card': 'creditCardReference',
  rematter: 'ticketNumber',
  scrapright: 'ticketNumber',
} as const;

export const needsReference = (method: string): method is keyof typeof referenceFields =>
  Object.hasOwn(referenceFields, method);

const billingFields = z.object({
  billingMethod: choice(billingMethods),
  invoiceNumber: blankable(line),
  creditCardReference: blankable(line),
  ticketNumber: blankable(line),
  /** Goes on the job. Of several jobs, only those that have none get it. */
  poNumber: blankable(line),
  notes: blankable(note),
  /** With invoicing on, how a job that is billed as `paid` was paid. Left out, as it was booked. */
  paidBy: blankable(choice(moneyMethods)),
  paymentReference: blankable(line),
  /** What a prepayment or the driver's collection falls short by has been received too. Otherwise it stays owed. */
  shortfallReceived: flag.optional(),
});
export type BillingInput = z.infer<typeof billingFields>;

function requireReference(billing: BillingInput, context: z.RefinementCtx) {
  const method = billing.billingMethod;
  if (!needsReference(method) || billing[referenceFields[method]]) return;
  context.addIssue({
    code: 'custom',
    path: [referenceFields[method]],
    message: `billing.references.${method}.required`,
  });
}

const lineFields = z.object({
  kind: z.enum(chargeKinds),
  amount: amountAsCents,
  description: blankable(line),
  /** As in the job's charges. Tax that has no `taxId`, or another amount than the lines work out to, is typed tax. */
  feeId: id.optional(),
  extraId: id.optional(),
  taxId: id.optional(),
});
const typedLine = z.object({ kind: z.string(), amount: z.union([z.string(), z.number()]) }).loose();

/** A discount takes money off whether it is typed with its minus sign or without. */
function withoutDiscountSign(sent: z.input<typeof lineFields>) {
  const { data: typed } = typedLine.safeParse(sent);
  return typed?.kind === 'discount'
    ? { ...typed, amount: String(typed.amount).replace(/^\s*(\$?)\s*[-−]/, '$1') }
    : sent;
}

export const chargeLineInput = z
  .preprocess(withoutDiscountSign, lineFields)
  .transform(({ amount: cents, ...rest }) => ({ ...rest, cents: rest.kind === 'discount' ? 0 - cents : cents }));

/** A multipart form can carry a list only as JSON text. */
function orJsonText<Schema extends z.ZodType>(schema: Schema) {
  return z.preprocess((sent: z.input<Schema>) => {
    try {
      return typeof sent === 'string' ? JSON.parse(sent) : sent;
    } catch {
      return sent;
    }
  }, schema);
}

export const reconcileInput = billingFields
  .extend({
    /** Left out, the charges are frozen as they were worked out. */
    lines: orJsonText(z.array(chargeLineInput).max(MAX_CHARGE_LINES)).optional(),
    /** The job as the clerk saw it. */
    version: id.optional(),
    /** That of the bill as the clerk saw it. The job is refused if its bill has since changed. */
    stamp: line.optional(),
  })
  .superRefine(requireReference);
export type ReconcileInput = z.infer<typeof reconcileInput>;

export const jobIds = z.array(jobParams.shape.id).min(1).max(limits.listRows);

export const reconcileTogetherInput = billingFields
  .extend({
    jobIds: orJsonText(jobIds),
    /** What the clerk was shown. The jobs are refused if they have since come to another sum. */
    total: amount.optional(),
  })
  .superRefine(requireReference);
export type ReconcileTogetherInput = z.infer<typeof reconcileTogetherInput>;

export const reopenInput = z.object({ reason: note.min(1) });

export const queueFilters = z.object({
  search: blankable(line),
  customerId: blankable(id),
  /** Only those of these jobs that still wait. */
  ids: blankable(idList),
  /** Only the jobs that come after this one in the queue. */
  after: blankable(id),
});
export type QueueFilters = z.infer<typeof queueFilters>;

export const awaitingJob = jobRecord.extend({
  charges: chargesRecord,
  /** Stands in for a blank price. It is never billed. */
  estimate: amount.nullable(),
  warnings: z.array(billWarning),
});
export type AwaitingJob = z.infer<typeof awaitingJob>;

export const queueSummary = z.object({
  jobs: z.int(),
  /** The charges as worked out, plus `estimated`. */
  pendingValue: amount,
  estimated: amount,
  /** The percentage of the last 30 days' billable jobs that is reconciled. */
  reconciliationRate: z.int(),
});
export type QueueSummary = z.infer<typeof queueSummary>;

export const historyRanges = ['all', 'today', 'week', 'month'] as const;
export const historyStatuses = ['all', 'completed', 'cancelled'] as const;

export const historyFilters = z.object({
  search: blankable(line),
  status: blankable(choice(historyStatuses)),
  /** When the job was reconciled. `from` and `to` go by the day of service. */
  range: blankable(choice(historyRanges)),
  ...servicePeriod,
  /** Only invoices that have not gone to QuickBooks, or have changed since they went. */
  toExport: blankable(flag),
});
export type HistoryFilters = z.infer<typeof historyFilters>;

export const historySummary = z.object({
  jobs: z.int(),
  revenue: amount,
  tax: amount,
  withPhotos: z.int(),
  withDocuments: z.int(),
  thisMonth: z.int(),
});
export type HistorySummary = z.infer<typeof historySummary>;

export const documentRecord = z.object({ id: z.int(), url: z.string(), fileName: z.string(), createdAt: instant });
export type BillingDocument = z.infer<typeof documentRecord>;

/** Who an invoice number has been used for. */
export const invoiceUse = z.object({
  customerId: z.int().nullable(),
  customerName: z.string().nullable(),
  jobs: z.int(),
  isExported: z.boolean(),
});
export type InvoiceUse = z.infer<typeof invoiceUse>;

/** An invoice that is no longer what QuickBooks was sent. One that has lost all its jobs comes to 0. */
export const changedInvoice = z.object({
  number: z.string(),
  exportedAt: instant,
  exportedTotal: amount,
  total: amount,
});
export type ChangedInvoice = z.infer<typeof changedInvoice>;

/** `total` is what the clerk was shown. It is refused if the invoice has since come to another sum. */
export const correctedInvoiceInput = z.object({ number: requiredLine, total: amount });
