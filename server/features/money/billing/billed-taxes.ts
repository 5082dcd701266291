// Rates and exemptions are read live until a job is billed. What its bill went by is kept here.
import { eq, sql } from 'drizzle-orm';
import type { Account, BillLine } from '#shared/rules/money/draft-bill.ts';
import { taxedSales } from '#shared/rules/money/sales-tax.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { billedExemptions, billedTaxes } from '#server/db/schema/billing.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { accountOf } from '#server/features/records/customers/index.ts';

const byJob = sql.placeholder('jobId');

const statements = prepared((db) => ({
  taxes: db.select().from(billedTaxes).where(eq(billedTaxes.jobId, byJob)).prepare(),
  exemption: db
    .select({ reason: billedExemptions.reason })
    .from(billedExemptions)
    .where(eq(billedExemptions.jobId, byJob))
    .prepare(),
}));

export const billedTaxesOf = (db: Db, job: JobRow) => statements(db).taxes.all({ jobId: job.id });

function customersExemption(db: Db, { customerId }: JobRow) {
  const account = customerId ? accountOf(db, customerId) : undefined;
  return account?.taxExempt ? { reason: account.taxExemptReason } : undefined;
}

/** Undefined for a job that is not exempt from tax. */
export const exemptionOf = (db: Db, job: JobRow) =>
  job.reconciledAt ? statements(db).exemption.get({ jobId: job.id }) : customersExemption(db, job);

export function keepBilledTaxes(db: Db, job: JobRow, lines: BillLine[], { taxes = [] }: Account) {
  if (lines.length === 0) return;
  const jobId = job.id;
  for (const sales of taxedSales(lines, taxes)) {
    db.insert(billedTaxes)
      .values({ jobId, ...sales })
      .run();
  }
  const exemption = customersExemption(db, job);
  if (exemption && !lines.some(({ kind, cents }) => kind === 'tax' && cents > 0)) {
    db.insert(billedExemptions).values({ jobId, reason: exemption.reason }).run();
  }
}

export function forgetBilledTaxes(db: Db, job: JobRow) {
  db.delete(billedTaxes).where(eq(billedTaxes.jobId, job.id)).run();
  db.delete(billedExemptions).where(eq(billedExemptions.jobId, job.id)).run();
}
