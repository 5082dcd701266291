import { and, count, desc, eq, max, min, sql } from 'drizzle-orm';
import type { BillRun } from '#shared/schemas/money/bill-runs.ts';
import { toAmount } from '#shared/values/money.ts';
import { prepared } from '#server/db/connection.ts';
import { billRuns, bookEntries } from '#server/db/schema/books.ts';
import { users } from '#server/db/schema/users.ts';
import type { List } from '#server/http/paging.ts';
import type { Services } from '#server/services.ts';
import { runningRun } from './run-bills.ts';

const selectSums = prepared((db) =>
  db
    .select({
      number: count(),
      cents: sql<number>`coalesce(sum(book_entries.cents), 0)`,
      first: min(bookEntries.sequence),
      last: max(bookEntries.sequence),
    })
    .from(bookEntries)
    .where(
      and(eq(bookEntries.billRunId, sql.placeholder('id')), sql`+${bookEntries.kind} = ${sql.placeholder('kind')}`),
    )
    .prepare(),
);

function toRecord(services: Services, run: typeof billRuns.$inferSelect, createdByName: string | null): BillRun {
  const { id, through, date, createdAt } = run;
  const sumsOf = (kind: 'invoice' | 'credit') => selectSums(services.db).get({ id, kind });
  const { number: invoices = 0, cents = 0, first, last } = sumsOf('invoice') ?? {};
  const { number: credits = 0, cents: creditCents = 0 } = sumsOf('credit') ?? {};
  return {
    id,
    through,
    date,
    status: run.finishedAt ? 'finished' : runningRun(services)?.id === id ? 'running' : 'interrupted',
    invoices,
    total: toAmount(cents),
    credits,
    credited: toAmount(0 - creditCents),
    firstNumber: first?.toString() ?? null,
    lastNumber: last?.toString() ?? null,
    createdAt,
    createdByName,
  };
}

/** The latest first. */
export function listRuns(services: Services): List<BillRun> {
  const { db } = services;
  return {
    count: () => db.select({ total: count() }).from(billRuns).get()?.total ?? 0,
    rows: ({ limit, offset }) =>
      db
        .select({ run: billRuns, createdByName: users.name })
        .from(billRuns)
        .leftJoin(users, eq(users.id, billRuns.createdById))
        .orderBy(desc(billRuns.id))
        .limit(limit)
        .offset(offset)
        .all()
        .map(({ run, createdByName }) => toRecord(services, run, createdByName)),
  };
}
