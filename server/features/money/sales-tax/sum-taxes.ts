// Only adds up what was kept when each job was billed. No rate, exemption or site is read as it is now.
import { and, count, gt, isNotNull, sql } from 'drizzle-orm';
import type { ServicePeriod } from '#shared/schemas/fields.ts';
import type { SalesTaxReport } from '#shared/schemas/money/sales-tax.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Db } from '#server/db/connection.ts';
import { awaitsBilling, isLive, isReconciled, jobs, revenueCents } from '#server/db/schema/jobs.ts';
import { readTaxBook } from '#server/features/records/taxes/index.ts';
import { servedDuring } from '#server/features/work/jobs/index.ts';

const billedDuring = (period: ServicePeriod) => and(isLive, isNotNull(jobs.billedCents), servedDuring(period));

const isExempt = sql`jobs.id in (select job_id from billed_exemptions)`;

type RateSums = Record<'taxId' | 'percent' | 'taxable' | 'exempt' | 'untaxed' | 'tax', number> & { name: string };

// `cross join` keeps the jobs outermost, so that a month reads only its own rows.
const sumsByRate = (db: Db, period: ServicePeriod) =>
  db.all<RateSums>(sql`
    select sums.*, taxes.name from (
      select billed.tax_id as taxId, billed.percent,
        sum(iif(billed.tax_cents > 0, billed.sales_cents, 0)) as taxable,
        sum(iif(billed.tax_cents = 0 and ${isExempt}, billed.sales_cents, 0)) as exempt,
        sum(iif(billed.tax_cents = 0 and not ${isExempt}, billed.sales_cents, 0)) as untaxed,
        sum(billed.tax_cents) as tax
      from jobs indexed by jobs_served cross join billed_taxes billed on billed.job_id = jobs.id
      where ${billedDuring(period)} and (billed.sales_cents > 0 or billed.tax_cents > 0)
      group by billed.tax_id, billed.percent
    ) sums join taxes on taxes.id = sums.taxId
    order by sums.taxId, sums.percent`);

const totalsOf = (db: Db, period: ServicePeriod) =>
  db.get<Record<'sales' | 'exempt' | 'tax', number>>(sql`
    select coalesce(sum(${revenueCents}), 0) as sales,
      coalesce(sum(${revenueCents}) filter (where ${isExempt}), 0) as exempt,
      coalesce(sum(jobs.tax_cents), 0) as tax
    from jobs indexed by jobs_served where ${billedDuring(period)}`);

export function addUpSalesTax(db: Db, period: ServicePeriod): SalesTaxReport {
  const [rates, totals] = [sumsByRate(db, period), totalsOf(db, period)];
  const awaiting = db
    .select({ jobs: count() })
    .from(jobs)
    .where(and(awaitsBilling, servedDuring(period)))
    .get();
  return {
    taxes: rates.map(({ taxId, name, percent, taxable, exempt, untaxed, tax }) => ({
      taxId,
      name,
      percent,
      taxableSales: toAmount(taxable),
      exemptSales: toAmount(exempt),
      untaxedSales: toAmount(untaxed),
      tax: toAmount(tax),
    })),
    unassignedTax: toAmount(rates.reduce((rest, { tax }) => rest - tax, totals.tax)),
    sales: toAmount(totals.sales),
    exemptSales: toAmount(totals.exempt),
    tax: toAmount(totals.tax),
    awaitingJobs: awaiting?.jobs ?? 0,
  };
}

export function isSalesTaxInUse(db: Db) {
  if (readTaxBook(db).length > 0) return true;
  const taxed = and(isReconciled, gt(jobs.taxCents, 0));
  return db.select({ id: jobs.id }).from(jobs).where(taxed).limit(1).get() !== undefined;
}
