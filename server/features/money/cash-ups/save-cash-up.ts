import { and, eq, inArray, isNull } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import type { CashUpInput, CashUpLinesInput } from '#shared/schemas/money/cash-ups.ts';
import { latestOf, usDate } from '#shared/values/dates.ts';
import { instantAt } from '#shared/values/schedule.ts';
import { userIdOf, type Context } from '#server/context.ts';
import { hasRow } from '#server/db/has-row.ts';
import { cashMoves, cashUpLines, cashUps } from '#server/db/schema/cash-ups.ts';
import { enterHandedIn } from '#server/features/dispatch/field-work/index.ts';
import { chosenDay } from '#server/features/money/books/index.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { settleCashUp, takeBackMoves } from './moves.ts';
import { countedCentsOf, requireCashUp } from './show-cash-ups.ts';
import { cashUpStart, requireStart } from './start.ts';
import { requireDriver, waitingLines } from './waiting-lines.ts';
import { markFirstOpen } from './with-drivers.ts';

/** It can always move back. Moving it on would strand the collections of a cash-up that is later undone. */
export function startCashUps(context: Context, from: string) {
  const { db, timeZone } = context;
  const before = cashUpStart.read(db)?.from;
  if (before && from > before && hasRow(db, cashUps, isNull(cashUps.undoneAt))) {
    throw invalidField('from', { key: 'cashUps.problems.begun', values: { date: usDate(before) } });
  }
  cashUpStart.write(db, { from, since: instantAt(`${from}T00:00`, timeZone).toISOString(), firstOpenId: 0 });
  markFirstOpen(context);
  recordEvent(context, { entity: 'cash-up', entityId: null, kind: 'started', after: { from } });
}

/** Only what the clerk saw, as they saw it. Anything else means that another desk or a phone came first. */
function takeLines(context: Context, driverId: number, { collections, jobs }: CashUpLinesInput) {
  const collected = new Map(collections.map(({ id, amount }) => [id, amount]));
  const handedIn = new Map(jobs.map(({ id, amount }) => [id, amount]));
  const lines = waitingLines(context, driverId).filter(({ collectionId, job, dueCents }) =>
    collectionId === null ? handedIn.has(job.id) : collected.get(collectionId) === dueCents,
  );
  if (lines.length !== collections.length + jobs.length) {
    throw new AppError('conflict', { reason: 'cashUps.problems.changed' });
  }

  return lines.map(({ collectionId, job, day, expectedCents }) => {
    const line = { day, expectedCents, jobId: job?.id };
    if (collectionId !== null) return { ...line, collectionId };
    const cents = handedIn.get(job.id);
    return { ...line, collectionId: cents ? enterHandedIn(context, job.id, cents) : null };
  });
}

function addLines(context: Context, cashUpId: number, lines: ReturnType<typeof takeLines>) {
  const { db } = context;
  for (const { collectionId, jobId, expectedCents } of lines) {
    db.insert(cashUpLines)
      .values({ cashUpId, collectionId, jobId: collectionId ? null : jobId, expectedCents })
      .run();
  }
  markFirstOpen(context);
}

export function saveCashUp(context: Context, input: CashUpInput) {
  const { db, actor, now } = context;
  requireStart(db);
  const driverId = requireDriver(db, input.driverId).id;
  const lines = takeLines(context, driverId, input);
  if (lines.length + input.checks.length + input.cash === 0) throw invalidField('cash', 'cashUps.problems.empty');

  const lastDay = latestOf('', ...lines.map(({ day }) => day));
  if (input.date && input.date < lastDay) {
    throw invalidField('date', { key: 'cashUps.problems.tooEarly', values: { date: usDate(lastDay) } });
  }
  const day = chosenDay(context, input.date, lastDay);
  const checks = input.checks.map(({ payer = null, reference = null, amount }) => ({
    payer,
    reference,
    cents: amount,
  }));
  const made = { createdAt: now.toISOString(), createdById: userIdOf(actor) };
  const cashUp = db
    .insert(cashUps)
    .values({ ...day, ...made, driverId, cashCents: input.cash, checks, note: input.note })
    .returning()
    .get();
  addLines(context, cashUp.id, lines);
  settleCashUp(db, cashUp, day);

  const after = { driverId, date: day.date, countedCents: countedCentsOf(cashUp) };
  recordEvent(context, { entity: 'cash-up', entityId: cashUp.id, kind: 'created', after });
  return cashUp;
}

/** For money that was in the count before it was reported. It lowers what the cash-up was over, on its own day. */
export function addToCashUp(context: Context, id: number, input: CashUpLinesInput) {
  const { db } = context;
  const cashUp = requireCashUp(db, id);
  const dropJobLines = (ids: number[]) =>
    db
      .delete(cashUpLines)
      .where(and(eq(cashUpLines.cashUpId, id), inArray(cashUpLines.jobId, ids)))
      .run();

  dropJobLines(input.jobs.map((job) => job.id));
  const lines = takeLines(context, cashUp.driverId, input);
  // A job that was listed with no report has one now.
  dropJobLines(lines.flatMap(({ jobId }) => jobId ?? []));
  addLines(context, id, lines);
  settleCashUp(db, cashUp, { date: cashUp.date });
  recordEvent(context, { entity: 'cash-up', entityId: id, kind: 'lines-added', after: input });
}

export function undoCashUp(context: Context, id: number) {
  const { db, now } = context;
  const { date, depositId } = requireCashUp(db, id);
  if (depositId) {
    throw new AppError('conflict', { reason: { key: 'cashUps.problems.deposited', values: { id: depositId } } });
  }
  takeBackMoves(db, date, eq(cashMoves.cashUpId, id));
  const lines = db.delete(cashUpLines).where(eq(cashUpLines.cashUpId, id)).returning().all();
  db.update(cashUps).set({ undoneAt: now.toISOString() }).where(eq(cashUps.id, id)).run();
  markFirstOpen(context, { fromScratch: true });
  recordEvent(context, { entity: 'cash-up', entityId: id, kind: 'undone', before: { lines } });
}
