// An exported invoice is remembered as QuickBooks has it from the moment that someone touches it, until the two agree.
import { and, eq, inArray, isNotNull, sql } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import type { ChangedInvoice } from '#shared/schemas/money/billing/billing.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { invoicesAsExported } from '#server/db/schema/billing.ts';
import { awaitsBilling, isReconciled, jobs } from '#server/db/schema/jobs.ts';
import { selectJobs } from '#server/db/select-jobs.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { saveJob } from '#server/features/work/jobs/index.ts';
import type { CustomerMerge } from '#server/table-rules.ts';

const selectAsExported = prepared((db) =>
  db
    .select()
    .from(invoicesAsExported)
    .where(eq(invoicesAsExported.invoiceNumber, sql.placeholder('number')))
    .orderBy(invoicesAsExported.jobId)
    .prepare(),
);

// The plus keeps SQLite on the invoice number's index.
const isOnInvoice = and(eq(jobs.invoiceNumber, sql.placeholder('number')), sql`+(${isReconciled})`);

const selectBilled = prepared((db) => selectJobs(db).where(isOnInvoice).orderBy(jobs.id).prepare());

/** Release 1.0.0 left the mark of an export on a job that was then billed under another number. */
const hasMarkOfAnotherInvoice = sql`exists (select 1 from invoices_as_exported as sent
  where sent.job_id = jobs.id and sent.exported_at = jobs.exported_at and sent.invoice_number <> jobs.invoice_number)`;

const selectExported = prepared((db) =>
  selectJobs(db)
    .where(and(isOnInvoice, isNotNull(jobs.exportedAt), sql`not ${hasMarkOfAnotherInvoice}`))
    .prepare(),
);

export const isChangedSinceExport = (db: Db, number: string) => selectAsExported(db).get({ number }) !== undefined;

/** Comes before a job joins or leaves an invoice. Gives its jobs as they were exported: none, if it never was. */
export function rememberAsExported(db: Db, number: string) {
  if (!isChangedSinceExport(db, number)) {
    for (const { id, customerId, billedCents, taxCents, exportedAt } of selectExported(db).all({ number })) {
      if (!exportedAt) continue;
      const amounts = { billedCents: billedCents ?? 0, taxCents: taxCents ?? 0 };
      db.insert(invoicesAsExported)
        .values({ invoiceNumber: number, jobId: id, customerId, ...amounts, exportedAt })
        .run();
    }
  }
  return selectAsExported(db).all({ number });
}

function forget(db: Db, number: string) {
  db.delete(invoicesAsExported).where(eq(invoicesAsExported.invoiceNumber, number)).run();
}

export function forgetIfUnchanged(db: Db, number: string) {
  const exported = selectAsExported(db).all({ number });
  if (exported.length === 0) return;
  const then = exported.map((job) => [job.jobId, job.customerId, job.billedCents, job.taxCents]);
  const billed = selectBilled(db).all({ number });
  const now = billed.map((job) => [job.id, job.customerId, job.billedCents ?? 0, job.taxCents ?? 0]);
  if (JSON.stringify(then) === JSON.stringify(now)) forget(db, number);
}

export function wronglyMarkedJobs(db: Db, number?: string) {
  const { jobId, invoiceNumber } = invoicesAsExported;
  const remembered = db
    .select({ jobId })
    .from(invoicesAsExported)
    .where(number ? eq(invoiceNumber, number) : undefined);
  return selectJobs(db)
    .where(and(inArray(jobs.id, remembered), sql`+(${isReconciled})`, hasMarkOfAnotherInvoice))
    .all();
}

export function clearWrongMarks(context: Context, number?: string) {
  for (const job of wronglyMarkedJobs(context.db, number)) saveJob(context, job, { exportedAt: null });
}

/** QuickBooks now has the invoice as it stands. */
export function markExported(context: Context, number: string) {
  // Once the invoice is forgotten, nothing would tell that their marks are wrong.
  if (isChangedSinceExport(context.db, number)) clearWrongMarks(context, number);
  for (const job of selectBilled(context.db).all({ number })) {
    saveJob(context, job, { exportedAt: context.now.toISOString() }, { kind: 'exported' });
  }
  forget(context.db, number);
}

export const isOnChangedInvoice = sql`jobs.id in (select member.id from invoices_as_exported as sent
  cross join jobs as member on member.invoice_number = sent.invoice_number)`;

/** An invoice with a job that is reopened is still being corrected, and is left out. */
export function listChangedInvoices(db: Db): ChangedInvoice[] {
  const onInvoice = sql`from jobs indexed by jobs_invoice where jobs.invoice_number = sent.invoice_number`;
  const rows = db.all<{ number: string; exportedAt: string; exportedCents: number; cents: number }>(sql`
    select sent.invoice_number as number, max(sent.exported_at) as exportedAt, sum(sent.billed_cents) as exportedCents,
      (select coalesce(sum(jobs.billed_cents), 0) ${onInvoice} and ${isReconciled}) as cents
    from invoices_as_exported as sent where not exists (select 1 ${onInvoice} and ${awaitsBilling})
    group by sent.invoice_number order by exportedAt desc, number`);
  return rows.map(({ exportedCents, cents, ...invoice }) => ({
    ...invoice,
    exportedTotal: toAmount(exportedCents),
    total: toAmount(cents),
  }));
}

/** The clerk has made the same change in QuickBooks by hand. `total` is what they were shown. */
export function markCorrected(context: Context, { number, total }: Pick<ChangedInvoice, 'number' | 'total'>) {
  const invoice = listChangedInvoices(context.db).find((each) => each.number === number);
  if (invoice?.total !== total) throw new AppError('conflict', { reason: 'billing.problems.invoiceChanged' });
  for (const { jobId } of selectAsExported(context.db).all({ number })) {
    recordEvent(context, { entity: 'job', entityId: jobId, kind: 'invoice-corrected', after: invoice });
  }
  markExported(context, number);
}

export function mergeInvoicesAsExported({ db }: Context, { fromId, toId }: CustomerMerge) {
  db.update(invoicesAsExported).set({ customerId: toId }).where(eq(invoicesAsExported.customerId, fromId)).run();
}
