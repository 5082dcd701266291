// Only adds up what was kept when each job was billed. No rate, exemption or site is read as it is now.
// The books count by their documents' dates, and a job outside them on its day of service.
import { and, count, gt, isNotNull, sql } from 'drizzle-orm';
import type { ServicePeriod } from '#shared/schemas/fields.ts';
import type { SalesTaxReport } from '#shared/schemas/money/sales-tax.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Db } from '#server/db/connection.ts';
import { awaitsBilling, isLive, isReconciled, jobs, revenueCents } from '#server/db/schema/jobs.ts';
import { areBooksInUse } from '#server/features/money/books/index.ts';
import { readTaxBook } from '#server/features/records/taxes/index.ts';
import { servedDuring } from '#server/features/work/jobs/index.ts';
import { isOutsideBooks, itemSalesCents, itemsDatedIn, waitingDuring } from './book-sales.ts';

/** With `only`, just the books' documents or just the jobs outside them. */
type Scope = ServicePeriod & { only?: 'inBooks' | 'outside' };

// A parameter: SQLite would fold a literal, and with it the conditions that the named indexes need.
const never = sql`${0}`;

const billedDuring = (scope: Scope) =>
  and(isLive, isNotNull(jobs.billedCents), servedDuring(scope), scope.only === 'inBooks' ? never : isOutsideBooks);

const itemsOf = (scope: Scope) => sql`${itemsDatedIn(scope)} and ${scope.only === 'outside' ? never : sql`true`}`;

const isExempt = sql`jobs.id in (select job_id from billed_exemptions)`;

type RateSums = Record<'taxId' | 'percent' | 'taxable' | 'exempt' | 'untaxed' | 'tax', number> & { name: string };

// `cross join` keeps the jobs outermost, so that a month reads only its own rows. Most items have the same taxes as
// many others, so each text is taken apart once.
const sumsByRate = (db: Db, scope: Scope) =>
  db.all<RateSums>(sql`
    with alike as (
      select taxes, exempt_cents <> 0 as isExempt, count(*) as items from ${itemsOf(scope)} and taxes <> '[]'
      group by 1, 2
    ), charged as (
      select billed.tax_id as taxId, billed.percent, billed.sales_cents as sales, billed.tax_cents as tax,
        billed.tax_cents = 0 and ${isExempt} as isExempt
      from jobs indexed by jobs_served cross join billed_taxes billed on billed.job_id = jobs.id
      where ${billedDuring(scope)}
      union all
      select value ->> 'taxId', value ->> 'percent', items * (value ->> 'salesCents'), items * (value ->> 'taxCents'),
        isExempt
      from alike, json_each(alike.taxes)
    ), sums as (
      select taxId, percent, sum(iif(tax <> 0, sales, 0)) as taxable, sum(iif(tax = 0 and isExempt, sales, 0)) as exempt,
        sum(iif(tax = 0 and not isExempt, sales, 0)) as untaxed, sum(tax) as tax
      from charged where sales <> 0 or tax <> 0 group by taxId, percent
    )
    select sums.*, taxes.name from sums join taxes on taxes.id = sums.taxId order by sums.taxId, sums.percent`);

const totalsOf = (db: Db, scope: Scope) =>
  db.get<Record<'sales' | 'exempt' | 'tax', number>>(sql`
    select coalesce(sum(sales), 0) as sales, coalesce(sum(exempt), 0) as exempt, coalesce(sum(tax), 0) as tax from (
      select sum(${revenueCents}) as sales, sum(${revenueCents}) filter (where ${isExempt}) as exempt,
        sum(jobs.tax_cents) as tax
      from jobs indexed by jobs_served where ${billedDuring(scope)}
      union all
      select sum(${itemSalesCents}), sum(exempt_cents), sum(book_items.tax_cents) from ${itemsOf(scope)})`);

function notInvoiced(db: Db, period: ServicePeriod) {
  const { jobs: waiting, salesCents, taxCents } = waitingDuring(db, period);
  return { jobs: waiting, sales: toAmount(salesCents), tax: toAmount(taxCents) };
}

export function addUpTaxBilled(db: Db, scope: Scope) {
  const [rates, totals] = [sumsByRate(db, scope), totalsOf(db, scope)];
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
  };
}

export function countAwaitingBilling(db: Db, period: ServicePeriod) {
  const awaiting = and(awaitsBilling, servedDuring(period));
  return db.select({ jobs: count() }).from(jobs).where(awaiting).get()?.jobs ?? 0;
}

export function addUpSalesTax(db: Db, period: ServicePeriod): SalesTaxReport {
  return {
    ...addUpTaxBilled(db, period),
    awaitingJobs: countAwaitingBilling(db, period),
    ...(areBooksInUse(db) && { notInvoiced: notInvoiced(db, period) }),
  };
}

export function isSalesTaxInUse(db: Db) {
  if (readTaxBook(db).length > 0) return true;
  const taxed = and(isReconciled, gt(jobs.taxCents, 0));
  return db.select({ id: jobs.id }).from(jobs).where(taxed).limit(1).get() !== undefined;
}
