import { and, between, count, desc, eq, gte, isNull, lte, sql } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import type { Deposit, DepositFilters } from '#shared/schemas/money/deposits.ts';
import { toAmount, totalCents } from '#shared/values/money.ts';
import type { Db } from '#server/db/connection.ts';
import { deposits } from '#server/db/schema/cash-ups.ts';
import { users } from '#server/db/schema/users.ts';
import { showCheck } from '#server/features/money/cash-ups/index.ts';
import type { List } from '#server/http/paging.ts';

const isStanding = isNull(deposits.undoneAt);

const selectDeposits = (db: Db) =>
  db
    .select({
      deposit: deposits,
      createdByName: users.name,
      cashUpIds: sql`(select json_group_array(id) from cash_ups where deposit_id = deposits.id)`.mapWith(
        (list: string): number[] => JSON.parse(list),
      ),
    })
    .from(deposits)
    .leftJoin(users, eq(users.id, deposits.createdById));

type Selected = ReturnType<ReturnType<typeof selectDeposits>['all']>[number];

function recordOf({ deposit, ...rest }: Selected): Deposit {
  const { id, kind, date, lines, feeCents, note, createdAt } = deposit;
  return {
    id,
    kind,
    date,
    lines: lines.map((line) => ({ method: line.method, ...showCheck(line) })),
    fee: toAmount(feeCents),
    total: toAmount(totalCents(lines) - feeCents),
    note,
    createdAt,
    ...rest,
  };
}

/** One that was undone is not found. */
export function requireDeposit(db: Db, id: number) {
  const row = selectDeposits(db)
    .where(and(eq(deposits.id, id), isStanding))
    .get();
  if (!row) throw new AppError('not_found', { reason: 'deposits.problems.gone' });
  return recordOf(row);
}

/** By itself, or through the cash-up that has its collection. */
const hasEntry = (entryId: number) => sql`deposits.id in (
  select deposit_id from deposit_entries where entry_id = ${entryId}
  union all select deposit_id from book_entries as payment
    join cash_up_lines as line on line.collection_id = payment.collection_id
    join cash_ups on cash_ups.id = line.cash_up_id
    where payment.id = ${entryId})`;

/** The latest first. */
export function listDeposits(db: Db, { entryId, from, to }: DepositFilters): List<Deposit> {
  const where = and(
    isStanding,
    entryId ? hasEntry(entryId) : undefined,
    from ? gte(deposits.date, from) : undefined,
    to ? lte(deposits.date, to) : undefined,
  );
  const select = () => selectDeposits(db).where(where).orderBy(desc(deposits.date), desc(deposits.id));
  return {
    count: () => db.select({ total: count() }).from(deposits).where(where).get()?.total ?? 0,
    rows: ({ limit, offset }) => select().limit(limit).offset(offset).all().map(recordOf),
  };
}

/** The oldest first. */
export const depositsBetween = (db: Db, { from, to }: { from: string; to: string }) =>
  db
    .select()
    .from(deposits)
    .where(and(isStanding, between(deposits.date, from, to)))
    .orderBy(deposits.date, deposits.id)
    .all();
