import { and, count, desc, eq, gte, inArray, isNull, or, sql } from 'drizzle-orm';
import type { TFunction } from 'i18next';
import type { HistoryFilters, HistorySummary, InvoiceUse } from '#shared/schemas/money/billing/billing.ts';
import { dayAt } from '#shared/values/dates.ts';
import { billingMethods, paymentMethods } from '#shared/values/job-kinds.ts';
import { toAmount } from '#shared/values/money.ts';
import { startOfMonth, startOfWeek } from '#shared/values/periods.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import { instantAt } from '#shared/values/schedule.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { customers } from '#server/db/schema/customers.ts';
import { isReconciled, jobs, revenueCents } from '#server/db/schema/jobs.ts';
import { matchesTyped, servedDuring, typedJobFirst } from '#server/features/work/jobs/index.ts';
import { isOnChangedInvoice } from './changed-invoices.ts';

const firstDays = { today: (today: string) => today, week: startOfWeek, month: startOfMonth };

function reconciledDuring({ now, timeZone }: Context, range: keyof typeof firstDays) {
  return gte(jobs.reconciledAt, instantAt(firstDays[range](dayAt(now, timeZone)), timeZone).toISOString());
}

/** Methods are found by the names that the reader sees, so they are not in the search index. */
function matchesMethod(t: TFunction, search: string) {
  const typed = nameKey(search);
  if (!typed || search.startsWith('#')) return undefined;
  const isNamed = (...names: string[]) => names.some((name) => ` ${nameKey(name)}`.includes(` ${typed}`));
  const payments = paymentMethods.filter((method) => isNamed(method, t(`common.paymentMethods.${method}`)));
  const billings = billingMethods.filter((method) => isNamed(method, t(`billing.methods.${method}`)));
  return or(
    inArray(jobs.paymentMethod, payments),
    inArray(jobs.billingMethod, billings),
    sql`instr(lower(${jobs.customPaymentMethod}), lower(${search})) > 0`,
  );
}

const isOnOwnInvoice = (number: string) => sql`jobs.id in (
  select book_items.job_id from book_entries cross join book_items on book_items.entry_id = book_entries.id
  where book_entries.number = ${number} and +book_entries.kind = 'invoice' and +book_items.kind in ('job', 'adjustment'))`;

export function inHistory(context: Context, t: TFunction, filters: HistoryFilters) {
  const { search, status, range, toExport } = filters;
  return and(
    isReconciled,
    search ? or(matchesTyped(context.actor, search), matchesMethod(t, search), isOnOwnInvoice(search)) : undefined,
    status && status !== 'all' ? eq(jobs.status, status) : undefined,
    range && range !== 'all' ? reconciledDuring(context, range) : undefined,
    servedDuring(filters),
    toExport ? and(eq(jobs.billingMethod, 'invoice'), or(isNull(jobs.exportedAt), isOnChangedInvoice)) : undefined,
  );
}

export const historyOrder = ({ search }: HistoryFilters) => [
  ...typedJobFirst(search),
  desc(jobs.reconciledAt),
  desc(jobs.id),
];

export function summariseHistory(context: Context, t: TFunction, filters: HistoryFilters): HistorySummary {
  const { revenue, tax, ...counts } = context.db.get<Record<keyof HistorySummary, number>>(sql`
    select count(*) as jobs, total(${revenueCents}) as revenue, total(jobs.tax_cents) as tax,
      count(*) filter (where jobs.photo_count > 0) as withPhotos,
      count(*) filter (where jobs.document_count > 0) as withDocuments,
      count(*) filter (where ${reconciledDuring(context, 'month')}) as thisMonth
    from jobs where ${inHistory(context, t, filters)}`);
  return { ...counts, revenue: toAmount(revenue), tax: toAmount(tax) };
}

export function usesOfInvoice(db: Db, invoiceNumber: string): InvoiceUse[] {
  return db
    .select({
      customerId: jobs.customerId,
      customerName: customers.name,
      jobs: count(),
      isExported: sql`count(${jobs.exportedAt})`.mapWith(Boolean),
    })
    .from(jobs)
    .leftJoin(customers, eq(customers.id, jobs.customerId))
    .where(and(isReconciled, eq(jobs.invoiceNumber, invoiceNumber)))
    .groupBy(sql`+${jobs.customerId}`)
    .all();
}
