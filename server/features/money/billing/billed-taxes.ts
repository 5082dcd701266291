// Rates and exemptions are read live until a job is billed. What its bill went by is kept here.
import { and, eq, sql } from 'drizzle-orm';
import type { Account, BillLine } from '#shared/rules/money/draft-bill.ts';
import { taxedSales } from '#shared/rules/money/sales-tax.ts';
import type { TaxRate } from '#shared/rules/records/tax-rates.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { billedExemptions, billedTaxes } from '#server/db/schema/billing.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { taxes as taxNames } from '#server/db/schema/taxes.ts';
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

export function keepBilledTaxes(db: Db, job: JobRow, lines: BillLine[], { taxes = [], billingMethod }: Account) {
  if (billingMethod === 'no-charge') return;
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

function billedRates(db: Db, job: JobRow) {
  const { taxId, percent, kinds, salesCents } = billedTaxes;
  return db
    .select({ taxId, percent, kinds, salesCents, name: taxNames.name })
    .from(billedTaxes)
    .innerJoin(taxNames, eq(taxNames.id, taxId))
    .where(eq(billedTaxes.jobId, job.id))
    .all()
    .map((rate) => ({ ...rate, from: null, until: null }));
}

/** The rates that more sales on a billed job would owe. One that was left off its `lines` stays off. */
export function ratesCharged(db: Db, job: JobRow, lines: BillLine[]): TaxRate[] {
  if (exemptionOf(db, job)) return [];
  return billedRates(db, job).flatMap((rate) => {
    const line = lines.find(({ taxId }) => taxId === rate.taxId);
    return line || rate.salesCents === 0 ? { ...rate, name: line?.description ?? rate.name } : [];
  });
}

/** The job's bill has changed, and its rates have not. */
export function restateBilledTaxes(db: Db, job: JobRow, lines: BillLine[]) {
  for (const { taxId, salesCents, taxCents } of taxedSales(lines, billedRates(db, job))) {
    const ofRate = and(eq(billedTaxes.jobId, job.id), eq(billedTaxes.taxId, taxId));
    db.update(billedTaxes).set({ salesCents, taxCents }).where(ofRate).run();
  }
}

export function forgetBilledTaxes(db: Db, job: JobRow) {
  db.delete(billedTaxes).where(eq(billedTaxes.jobId, job.id)).run();
  db.delete(billedExemptions).where(eq(billedExemptions.jobId, job.id)).run();
}
