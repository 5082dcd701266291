import { and, count, desc, eq, gte, isNull, lte, sql } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import type { CashUp, CashUpFilters, CashUpSummary } from '#shared/schemas/money/cash-ups.ts';
import type { CountedCheck } from '#shared/values/cash-kinds.ts';
import { dayAt } from '#shared/values/dates.ts';
import { toAmount, totalCents } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { cashUpLines, cashUps, type CashUpRow } from '#server/db/schema/cash-ups.ts';
import { customers } from '#server/db/schema/customers.ts';
import { collections } from '#server/db/schema/field-work.ts';
import { jobs } from '#server/db/schema/jobs.ts';
import { users } from '#server/db/schema/users.ts';
import type { List } from '#server/http/paging.ts';
import { pieceOf } from './pieces.ts';

export const countedCentsOf = ({ cashCents, checks }: CashUpRow) => cashCents + totalCents(checks);

export const showCheck = ({ payer, reference, cents }: CountedCheck) => ({ payer, reference, amount: toAmount(cents) });

const isStanding = isNull(cashUps.undoneAt);

const selectCashUps = (db: Db) =>
  db
    .select({
      cashUp: cashUps,
      driverName: users.name,
      createdByName: sql<string | null>`(select name from users where id = cash_ups.created_by_id)`,
      expectedCents: sql<number>`(select total(expected_cents) from cash_up_lines where cash_up_id = cash_ups.id)`,
      overCents: sql<number>`(select total(cents) from cash_moves where cash_up_id = cash_ups.id)`,
    })
    .from(cashUps)
    .innerJoin(users, eq(users.id, cashUps.driverId));

function requireSelected(db: Db, id: number) {
  const row = selectCashUps(db)
    .where(and(eq(cashUps.id, id), isStanding))
    .get();
  if (!row) throw new AppError('not_found', { reason: 'cashUps.problems.gone' });
  return row;
}

/** One that was undone is not found. */
export const requireCashUp = (db: Db, id: number) => requireSelected(db, id).cashUp;

function summaryOf({
  cashUp,
  driverName,
  expectedCents,
  overCents,
}: ReturnType<typeof requireSelected>): CashUpSummary {
  const { id, driverId, date, depositId } = cashUp;
  const counted = countedCentsOf(cashUp);
  return {
    id,
    driverId,
    driverName,
    date,
    expected: toAmount(expectedCents),
    reported: toAmount(counted - overCents),
    counted: toAmount(counted),
    overShort: toAmount(overCents),
    depositId,
  };
}

/** The latest first. */
export function listCashUps(db: Db, { driverId, from, to }: CashUpFilters): List<CashUpSummary> {
  const where = and(
    isStanding,
    driverId ? eq(cashUps.driverId, driverId) : undefined,
    from ? gte(cashUps.date, from) : undefined,
    to ? lte(cashUps.date, to) : undefined,
  );
  const select = () => selectCashUps(db).where(where).orderBy(desc(cashUps.date), desc(cashUps.id));
  return {
    count: () => db.select({ total: count() }).from(cashUps).where(where).get()?.total ?? 0,
    rows: ({ limit, offset }) => select().limit(limit).offset(offset).all().map(summaryOf),
  };
}

function linesOf({ db, timeZone }: Context, cashUp: CashUpRow) {
  const rows = db
    .select({
      expectedCents: cashUpLines.expectedCents,
      collection: collections,
      jobId: jobs.id,
      method: jobs.paymentMethod,
      serviceDate: jobs.serviceDate,
      customerName: customers.name,
    })
    .from(cashUpLines)
    .leftJoin(collections, eq(collections.id, cashUpLines.collectionId))
    .leftJoin(jobs, eq(jobs.id, sql`coalesce(${cashUpLines.jobId}, ${collections.jobId})`))
    .leftJoin(customers, eq(customers.id, jobs.customerId))
    .where(eq(cashUpLines.cashUpId, cashUp.id))
    .orderBy(cashUpLines.id)
    .all();
  return rows.map(({ expectedCents, collection, jobId, method, serviceDate, customerName }) => ({
    collectionId: collection?.id ?? null,
    jobId,
    customerName,
    day: collection ? dayAt(collection.collectedAt, timeZone) : (serviceDate ?? cashUp.date),
    isCheck: (collection?.method ?? method) === 'check',
    expected: toAmount(expectedCents),
    reported: toAmount(collection ? pieceOf(db, collection).dueCents : 0),
  }));
}

export function showCashUp(context: Context, id: number): CashUp {
  const row = requireSelected(context.db, id);
  const { cashCents, checks, note, createdAt } = row.cashUp;
  return {
    ...summaryOf(row),
    cash: toAmount(cashCents),
    checks: checks.map(showCheck),
    lines: linesOf(context, row.cashUp),
    note,
    createdAt,
    createdByName: row.createdByName,
  };
}
