import { and, eq, or, sql } from 'drizzle-orm';
import type { TFunction } from 'i18next';
import { chargeArithmetic, chargeLabel } from '#shared/rules/money/bill-lines.ts';
import type { BillLine } from '#shared/rules/money/draft-bill.ts';
import type { QuickBooksSettings } from '#shared/schemas/money/quickbooks.ts';
import { addDays, dayAt } from '#shared/values/dates.ts';
import { sizePlaceholders } from '#shared/values/job-kinds.ts';
import { toTons } from '#shared/values/weight.ts';
import type { Context } from '#server/context.ts';
import { prepared } from '#server/db/connection.ts';
import { customers } from '#server/db/schema/customers.ts';
import { awaitsBilling, isReconciled, jobs, type JobRow } from '#server/db/schema/jobs.ts';
import { selectJobs } from '#server/db/select-jobs.ts';
import { approvedLines } from '#server/features/money/billing/index.ts';

export type InvoiceLine = {
  kind: BillLine['kind'];
  description: string;
  quantity: number;
  rateCents: number;
  cents: number;
  serviceDate: string;
  /** Its job was billed tax, which is taken to cover all of that job's lines. */
  isTaxed: boolean;
};

export type Invoice = {
  number: string;
  customerName: string | null;
  date: string;
  dueDate: string;
  memo: string;
  lines: InvoiceLine[];
  jobs: JobRow[];
};

/** Reopened jobs are included: half an invoice must not reach QuickBooks. */
const jobsOnInvoice = prepared((db) =>
  selectJobs(db)
    // The plus keeps SQLite on the invoice number's index.
    .where(and(eq(jobs.invoiceNumber, sql.placeholder('number')), sql`+${or(isReconciled, awaitsBilling)}`))
    .orderBy(jobs.serviceDate, jobs.id)
    .prepare(),
);

/** Deleted customers too: their invoices are still owed. */
const selectCustomer = prepared((db) =>
  db
    .select({ name: customers.name })
    .from(customers)
    .where(eq(customers.id, sql.placeholder('customerId')))
    .prepare(),
);

export function loadInvoice(context: Context, t: TFunction, settings: QuickBooksSettings, number: string): Invoice {
  const { db, timeZone } = context;
  const onInvoice = jobsOnInvoice(db).all({ number });
  const customerId = onInvoice[0]?.customerId;
  const lastReconciledAt = onInvoice
    .flatMap((job) => job.reconciledAt ?? [])
    .toSorted()
    .at(-1);
  const date = dayAt(lastReconciledAt ?? context.now, timeZone);

  return {
    number,
    customerName: (customerId && selectCustomer(db).get({ customerId })?.name) || null,
    date,
    dueDate: addDays(date, settings.dueDays),
    memo: t('quickbooks.memo', { count: onInvoice.length, jobs: onInvoice.map((job) => job.id).join(', ') }),
    lines: onInvoice.flatMap((job) =>
      approvedLines(db, job)
        .map((line) => invoiceLine(t, job, line, job.serviceDate ?? date))
        .filter((line) => line.cents !== 0),
    ),
    jobs: onInvoice,
  };
}

function invoiceLine(t: TFunction, job: JobRow, line: BillLine, serviceDate: string): InvoiceLine {
  const service = [t(`common.jobTypes.${job.type}`), !sizePlaceholders[job.type] && job.dumpsterSize];
  const what = line.kind === 'base' && !line.description ? service : [chargeLabel(t, line), chargeArithmetic(t, line)];
  return {
    kind: line.kind,
    description: `#${job.id} ${[...what, job.serviceAddress].filter(Boolean).join(', ')}`,
    quantity: line.extraLbs ? toTons(line.extraLbs) : (line.extraDays ?? 1),
    rateCents: line.rateCents ?? line.cents,
    cents: line.cents,
    serviceDate,
    isTaxed: Boolean(job.taxCents),
  };
}
