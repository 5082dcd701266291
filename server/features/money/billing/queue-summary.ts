import { and, count, gte, sql, type SQL } from 'drizzle-orm';
import { SQLiteSyncDialect } from 'drizzle-orm/sqlite-core';
import type { TaxBook } from '#shared/rules/records/tax-rates.ts';
import type { QueueFilters, QueueSummary } from '#shared/schemas/money/billing/billing.ts';
import { addDays, dayAt } from '#shared/values/dates.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import { prepared } from '#server/db/connection.ts';
import { awaitsBilling, isLive, jobs } from '#server/db/schema/jobs.ts';
import { readTaxBook } from '#server/features/records/taxes/index.ts';
import { reader } from '#server/readers.ts';
import type { Services } from '#server/services.ts';
import { queueRows } from './queue-rows.ts';
import { addUpQueue, type QueueRow, type QueueValue } from './queue-value.ts';
import type { QueueQuery } from './queue-value.worker.ts';
import { inQueue } from './queue.ts';

const RATE_DAYS = 30;

/** A longer queue, such as an import can leave, would hold up the desks, and is added up in a worker thread. */
export const MAX_JOBS_ON_THREAD = 2000;

export async function summariseQueue(
  services: Services,
  context: Context,
  filters: QueueFilters,
): Promise<QueueSummary> {
  const book = readTaxBook(context.db);
  const rows = queueRows(inQueue(context, filters), book);
  const isLong = context.db.get(jobPastLimit) !== undefined;
  const value = isLong
    ? await addUpInWorker(services, rows, book)
    : addUpQueue(context.db.values<QueueRow>(rows), book);
  return {
    jobs: value.jobs,
    pendingValue: toAmount(value.chargedCents + value.estimatedCents),
    estimated: toAmount(value.estimatedCents),
    reconciliationRate: reconciliationRate(context),
  };
}

const jobPastLimit = sql`
  select 1 from jobs indexed by jobs_awaiting_billing where ${awaitsBilling} limit 1 offset ${sql.raw(`${MAX_JOBS_ON_THREAD}`)}`;

const dialect = new SQLiteSyncDialect({ casing: 'snake_case' });

export const queueReader = reader<QueueQuery, QueueValue>(import.meta.url, 'queue-value');

function addUpInWorker(services: Services, rows: SQL, book: TaxBook) {
  const { sql: text, params } = dialect.sqlToQuery(rows);
  return queueReader.ask(services, { sql: text, params, book });
}

const recentCounts = prepared((db) => {
  const isRecent = gte(jobs.serviceDate, sql.placeholder('from'));
  const countOf = (where?: SQL) => db.select({ jobs: count() }).from(jobs).where(and(isRecent, where)).prepare();
  return { waiting: countOf(awaitsBilling), reconciled: countOf(and(isLive, sql`jobs.billed_cents is not null`)) };
});

function reconciliationRate({ db, now, timeZone }: Context) {
  const from = addDays(dayAt(now, timeZone), 1 - RATE_DAYS);
  const waiting = recentCounts(db).waiting.get({ from })?.jobs ?? 0;
  const reconciled = recentCounts(db).reconciled.get({ from })?.jobs ?? 0;
  if (waiting === 0) return 100;
  // 100% would say that nothing waits.
  return Math.min(99, Math.round((100 * reconciled) / (reconciled + waiting)));
}
