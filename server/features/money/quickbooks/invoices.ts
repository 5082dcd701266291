import { and, eq, or, sql } from 'drizzle-orm';
import type { TFunction } from 'i18next';
import { chargeArithmetic, chargeLabel } from '#shared/rules/money/bill-lines.ts';
import type { BillLine } from '#shared/rules/money/draft-bill.ts';
import { isTypedTax } from '#shared/rules/money/line-identity.ts';
import { covers } from '#shared/rules/money/sales-tax.ts';
import type { QuickBooksSettings } from '#shared/schemas/money/quickbooks.ts';
import { addDays, dayAt } from '#shared/values/dates.ts';
import { sizePlaceholders } from '#shared/values/job-kinds.ts';
import { toTons } from '#shared/values/weight.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { customers } from '#server/db/schema/customers.ts';
import { awaitsBilling, isReconciled, jobs, type JobRow } from '#server/db/schema/jobs.ts';
import { selectJobs } from '#server/db/select-jobs.ts';
import { approvedLines, billedTaxesOf } from '#server/features/money/billing/index.ts';
import { accountOf } from '#server/features/records/customers/index.ts';
import { readTaxBook } from '#server/features/records/taxes/index.ts';
import { plainName } from './names.ts';

const MAX_ITEM_LENGTH = 31;

export type InvoiceLine = {
  kind: BillLine['kind'];
  description: string;
  quantity: number;
  rateCents: number;
  cents: number;
  serviceDate: string;
  isTaxed: boolean;
  /** For tax that was worked out: the name of its item, and its rate. */
  tax?: { item: string; percent: number };
  /** Its job's tax was typed, and is taken to cover all of the job's lines. */
  hasTypedTax: boolean;
};

export type Invoice = {
  number: string;
  customerName: string | null;
  date: string;
  dueDate: string;
  terms: string;
  poNumbers: string[];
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
  const dueDays = (customerId ? accountOf(db, customerId).termsDays : null) ?? settings.dueDays;
  const poNumbers = [...new Set(onInvoice.flatMap((job) => job.poNumber ?? []))];
  const memo = t('quickbooks.memo', { count: onInvoice.length, jobs: onInvoice.map((job) => job.id).join(', ') });

  return {
    number,
    customerName: (customerId && selectCustomer(db).get({ customerId })?.name) || null,
    date,
    dueDate: addDays(date, dueDays),
    terms: dueDays === settings.dueDays ? settings.terms : termsName(dueDays),
    poNumbers,
    memo: poNumbers.length > 0 ? t('quickbooks.memoPo', { jobs: memo, numbers: poNumbers.join(', ') }) : memo,
    lines: onInvoice.flatMap((job) => invoiceLines(db, t, settings, job, job.serviceDate ?? date)),
    jobs: onInvoice,
  };
}

/** As QuickBooks names the terms that it comes with, in any language. */
const termsName = (days: number) => (days === 0 ? 'Due on receipt' : `Net ${days}`);

function invoiceLines(db: Db, t: TFunction, settings: QuickBooksSettings, job: JobRow, serviceDate: string) {
  const lines = approvedLines(db, job).filter((line) => line.cents !== 0);
  const rates = billedTaxesOf(db, job).filter(({ taxCents }) => taxCents > 0);
  const hasTypedTax = lines.some(isTypedTax);
  const isTaxed = (line: BillLine) =>
    hasTypedTax || rates.some((rate) => line.kind === 'discount' || covers(rate, line));

  return lines.map((line): InvoiceLine => ({
    kind: line.kind,
    description: describe(t, job, line),
    quantity: quantityOf(line),
    rateCents: line.rateCents ?? line.cents,
    cents: line.cents,
    serviceDate,
    isTaxed: isTaxed(line),
    tax: taxOf(db, settings, line),
    hasTypedTax,
  }));
}

function describe(t: TFunction, job: JobRow, line: BillLine) {
  const service = [t(`common.jobTypes.${job.type}`), !sizePlaceholders[job.type] && job.dumpsterSize];
  const what = line.kind === 'base' && !line.description ? service : [chargeLabel(t, line), chargeArithmetic(t, line)];
  return `#${job.id} ${[...what, job.serviceAddress].filter(Boolean).join(', ')}`;
}

/** A line whose amount was typed has no rate, and goes as one. */
function quantityOf({ rateCents, extraLbs, extraDays, quantity }: BillLine) {
  if (rateCents === undefined) return 1;
  return extraLbs ? toTons(extraLbs) : (extraDays ?? quantity ?? 1);
}

/** A company with several taxes needs an item for each, so they go by their own names. */
function taxOf(db: Db, { items }: QuickBooksSettings, { taxId, description, percent = 0 }: BillLine) {
  if (!taxId) return undefined;
  const isOnlyTax = readTaxBook(db).every((rate) => rate.taxId === taxId);
  return { item: isOnlyTax ? items.tax : plainName(description ?? items.tax, MAX_ITEM_LENGTH), percent };
}
