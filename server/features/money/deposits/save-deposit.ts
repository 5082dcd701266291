import { eq, inArray } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import type { DepositInput } from '#shared/schemas/money/deposits.ts';
import type { DepositLine } from '#shared/values/cash-kinds.ts';
import { latestOf, usDate } from '#shared/values/dates.ts';
import { totalCents } from '#shared/values/money.ts';
import { userIdOf, type Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { bookEntries } from '#server/db/schema/books.ts';
import { cashMoves, cashUps, depositEntries, deposits, type CashUpRow } from '#server/db/schema/cash-ups.ts';
import { chosenDay, requireEntry } from '#server/features/money/books/index.ts';
import {
  areCashUpsInUse,
  cashUpWith,
  markFirstOpen,
  postMove,
  settleDeposit,
  takeBackMoves,
} from '#server/features/money/cash-ups/index.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { requireDeposit } from './show-deposits.ts';
import {
  depositFrom,
  markFirstOpenEntries,
  requireFirstDay,
  selectWaitingEntries,
  waitingCashUps,
} from './undeposited.ts';

export function startDeposits(context: Context, from: string) {
  depositFrom(context.db, from);
  recordEvent(context, { entity: 'deposit', entityId: null, kind: 'started', after: { from } });
}

function gather(db: Db, { kind, cashUpIds, entryIds }: DepositInput) {
  requireFirstDay(db);
  if (cashUpIds.length + entryIds.length === 0) throw invalidField('entryIds', 'deposits.problems.empty');
  if (kind !== 'cash' && cashUpIds.length > 0) throw invalidField('cashUpIds', 'deposits.problems.onlyWithCash');

  const counts = waitingCashUps(db).flatMap(({ cashUp }) => (cashUpIds.includes(cashUp.id) ? cashUp : []));
  const entries = selectWaitingEntries(db, kind, inArray(bookEntries.id, entryIds))
    .orderBy(bookEntries.date, bookEntries.id)
    .all();
  if (counts.length !== cashUpIds.length || entries.length !== entryIds.length) {
    throw new AppError('conflict', { reason: 'deposits.problems.changed' });
  }
  return { counts, entries };
}

/** As on the bank's slip: the cash in one sum, and then everything else one by one. */
function listOf(counts: CashUpRow[], entries: DepositLine[]): DepositLine[] {
  const cash = entries.filter(({ method }) => method === 'cash');
  const cashCents = counts.reduce((sum, count) => sum + count.cashCents, totalCents(cash));
  if (cashCents < 0) throw invalidField('entryIds', 'deposits.problems.lessThanNoCash');
  return [
    ...(cashCents > 0 ? [{ method: 'cash', payer: null, reference: null, cents: cashCents } as const] : []),
    ...counts.flatMap(({ checks }) => checks.map((check) => ({ ...check, method: 'check' }) as const)),
    ...entries
      .filter(({ method }) => method !== 'cash')
      .map(({ method, payer, reference, cents }) => ({ method, payer, reference, cents })),
  ];
}

export function saveDeposit(context: Context, input: DepositInput) {
  const { db, actor, now } = context;
  const { counts, entries } = gather(db, input);
  const lines = listOf(counts, entries);
  const feeCents = input.fee ?? 0;
  if (feeCents > Math.abs(totalCents(lines))) throw invalidField('fee', 'deposits.problems.feeTooLarge');

  const lastDay = latestOf('', ...[...counts, ...entries].map(({ date }) => date));
  if (input.date && input.date < lastDay) {
    throw invalidField('date', { key: 'deposits.problems.tooEarly', values: { date: usDate(lastDay) } });
  }
  const day = chosenDay(context, input.date, lastDay);
  const made = { createdAt: now.toISOString(), createdById: userIdOf(actor) };
  const depositId = db
    .insert(deposits)
    .values({ ...day, ...made, kind: input.kind, lines, feeCents, note: input.note })
    .returning()
    .get().id;

  for (const { id, cents } of entries) db.insert(depositEntries).values({ depositId, entryId: id, cents }).run();
  db.update(cashUps).set({ depositId }).where(inArray(cashUps.id, input.cashUpIds)).run();
  settleDeposit(db, depositId, day);
  postMove(db, { kind: 'fee', date: day.date, cents: feeCents, depositId }, day);
  markFirstOpenEntries(db);

  const after = { date: day.date, cents: totalCents(lines), feeCents };
  recordEvent(context, { entity: 'deposit', entityId: depositId, kind: 'created', after });
  return depositId;
}

/** A cash-up that counted only the rest of a collection would be short of the part that this deposit had. */
function requireNoCountOfRest(db: Db, entryId: number) {
  const { collectionId } = requireEntry(db, entryId);
  const cashUp = collectionId ? cashUpWith(db, collectionId) : undefined;
  if (!cashUp) return;
  throw new AppError('conflict', { reason: { key: 'deposits.problems.restCounted', values: { id: cashUp.id } } });
}

export function undoDeposit(context: Context, id: number) {
  const { db, now } = context;
  takeBackMoves(db, requireDeposit(db, id).date, eq(cashMoves.depositId, id));
  const entries = db.delete(depositEntries).where(eq(depositEntries.depositId, id)).returning().all();
  for (const { entryId } of entries) requireNoCountOfRest(db, entryId);
  const counts = db.update(cashUps).set({ depositId: null }).where(eq(cashUps.depositId, id)).returning().all();
  db.update(deposits).set({ undoneAt: now.toISOString() }).where(eq(deposits.id, id)).run();

  depositFrom(db, requireFirstDay(db));
  if (areCashUpsInUse(db)) markFirstOpen(context, { fromScratch: true });
  const before = { entryIds: entries.map(({ entryId }) => entryId), cashUpIds: counts.map((count) => count.id) };
  recordEvent(context, { entity: 'deposit', entityId: id, kind: 'undone', before });
}
