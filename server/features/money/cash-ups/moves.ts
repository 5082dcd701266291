// The journal's view of cash. Each cash-up and deposit has a target, and a move is what it lacks of that.
import { eq, sql, type SQL } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { latestOf, usDate } from '#shared/values/dates.ts';
import { totalCents } from '#shared/values/money.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { cashMoves, cashUpLines, cashUps, deposits, type CashUpRow } from '#server/db/schema/cash-ups.ts';
import { collections } from '#server/db/schema/field-work.ts';
import { openDay, type EntryDay } from '#server/features/money/books/index.ts';
import { pieceOf } from './pieces.ts';
import { countedCentsOf } from './show-cash-ups.ts';

/** The day of what happened, and its entry if it was one. The move takes the later of that day and its own. */
export type MoveCause = EntryDay & { entryId?: number };

const byId = sql.placeholder('id');

const statements = prepared((db) => ({
  pieces: db
    .select({ id: collections.id, cents: collections.cents })
    .from(cashUpLines)
    .innerJoin(collections, eq(collections.id, cashUpLines.collectionId))
    .where(eq(cashUpLines.cashUpId, byId))
    .prepare(),
  ofCashUp: db.select().from(cashMoves).where(eq(cashMoves.cashUpId, byId)).prepare(),
  deposit: db
    .select({
      date: deposits.date,
      lackingCents: sql<number>`
        (select total(cents) from deposit_entries where deposit_id = deposits.id
          and not exists (select 1 from book_entries where corrects_id = deposit_entries.entry_id))
        + (select total(in_books_cents) from cash_ups where deposit_id = deposits.id)
        - (select total(cents) from cash_moves where deposit_id = deposits.id and kind = 'deposit')`,
    })
    .from(deposits)
    .where(eq(deposits.id, byId))
    .prepare(),
}));

type NewMove = Omit<typeof cashMoves.$inferInsert, 'id'>;

export function postMove(db: Db, move: NewMove, cause?: MoveCause) {
  if (move.cents === 0) return;
  const day = openDay(db, latestOf(move.date, cause?.date));
  const trueDate = day.trueDate ?? (day.date === cause?.date ? cause.trueDate : undefined);
  db.insert(cashMoves)
    .values({ ...move, date: day.date, trueDate, entryId: cause?.entryId })
    .run();
}

/** A deposit's entry covers only what is in the books. The rest is on its list alone. */
export function settleDeposit(db: Db, depositId: number, cause: MoveCause) {
  const deposit = statements(db).deposit.get({ id: depositId });
  if (deposit) postMove(db, { kind: 'deposit', date: deposit.date, cents: deposit.lackingCents, depositId }, cause);
}

/** The count is the fact, so whatever changes in its collections changes what it is over or short. */
export function settleCashUp(db: Db, cashUp: CashUpRow, cause: MoveCause) {
  const { id, date, depositId } = cashUp;
  const pieces = statements(db)
    .pieces.all({ id })
    .map((row) => pieceOf(db, row));
  const countedLess = (some: typeof pieces) =>
    some.reduce((rest, { dueCents }) => rest - dueCents, countedCentsOf(cashUp));

  const cents = countedLess(pieces) - totalCents(statements(db).ofCashUp.all({ id }));
  postMove(db, { kind: 'over-short', date, cents, cashUpId: id }, cause);

  const inBooksCents = countedLess(pieces.filter(({ isInBooks }) => !isInBooks));
  db.update(cashUps).set({ inBooksCents }).where(eq(cashUps.id, id)).run();
  if (depositId) settleDeposit(db, depositId, cause);
}

/** Posts the negative of each move on that move's day. None is earlier than `date`, which must be open. */
export function takeBackMoves(db: Db, date: string, whose: SQL) {
  if (openDay(db, date).trueDate) {
    throw new AppError('conflict', { reason: { key: 'cashUps.problems.locked', values: { date: usDate(date) } } });
  }
  for (const { id, cents, ...move } of db.select().from(cashMoves).where(whose).all()) {
    db.insert(cashMoves)
      .values({ ...move, cents: -cents })
      .run();
  }
}
