// A month is closed while the lock date covers it. Closing one closes those before it, and reopening those after it.
import { desc, eq } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import type { MonthRecord } from '#shared/schemas/money/accounting.ts';
import { addDays, usDate } from '#shared/values/dates.ts';
import { daysOfMonth } from '#shared/values/periods.ts';
import { userIdOf, type Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { monthClosings } from '#server/db/schema/accounting.ts';
import { users } from '#server/db/schema/users.ts';
import { readSettings } from '#server/db/settings.ts';
import { isIssuingPaused, requireBooks, todayIn } from '#server/features/money/books/index.ts';
import { updateSettings } from '#server/features/platform/settings/index.ts';
import { stepsOf } from './closing-steps.ts';
import { monthFigures } from './month-figures.ts';
import { documentsDated, type Days } from './read-journal.ts';

const lockDate = (db: Db) => readSettings(db).invoicing.lockedThrough;

const latestClosings = (db: Db) =>
  db
    .select({ row: monthClosings, by: users.name })
    .from(monthClosings)
    .leftJoin(users, eq(users.id, monthClosings.createdById))
    .orderBy(desc(monthClosings.id))
    .all();

function statusOf(context: Context, { to }: Days): MonthRecord['status'] {
  if (to <= (lockDate(context.db) ?? '')) return 'closed';
  return to < todayIn(context) ? 'open' : 'running';
}

const historyOf = (db: Db, { to }: Days) =>
  latestClosings(db)
    .filter(({ row }) => to <= (row.lockBefore ?? '') !== to <= row.lockAfter)
    .map(({ row: { id, kind, createdAt, reason, leftOpen }, by }) => ({
      id,
      kind,
      at: createdAt,
      by,
      reason,
      leftOpen,
    }));

export function showMonth(context: Context, month: string, documents = documentsDated(context.db, daysOfMonth(month))) {
  const { db } = context;
  const days = daysOfMonth(month);
  const status = statusOf(context, days);
  const steps = status === 'closed' ? [] : stepsOf(context, days);
  return { month, ...days, status, steps, history: historyOf(db, days), ...monthFigures(db, days, documents) };
}

type Closing = Pick<typeof monthClosings.$inferInsert, 'kind' | 'lockAfter' | 'reason' | 'leftOpen'>;

function moveLock(context: Context, closing: Closing) {
  const { db, actor, now } = context;
  db.insert(monthClosings)
    .values({ ...closing, lockBefore: lockDate(db), createdAt: now.toISOString(), createdById: userIdOf(actor) })
    .run();
  updateSettings(context, { invoicing: { lockedThrough: closing.lockAfter } });
}

/** Steps that are not done stop nothing: what is billed later is dated on the first open day. */
export function closeMonth(context: Context, month: string) {
  const days = daysOfMonth(month);
  requireBooks(context.db);
  const status = statusOf(context, days);
  if (status !== 'open') throw new AppError('conflict', { reason: `accounting.problems.${status}` });
  // The lost invoices could no longer be given their own dates.
  if (isIssuingPaused(context.db)) throw new AppError('conflict', { reason: 'accounting.problems.paused' });

  // Whoever reads the history may not be allowed to know of drivers' pay.
  const leftOpen = stepsOf(context, days).filter(({ id, count }) => count > 0 && id !== 'pay');
  moveLock(context, { kind: 'closed', lockAfter: days.to, leftOpen });
}

export function reopenMonth(context: Context, month: string, reason: string) {
  const days = daysOfMonth(month);
  if (statusOf(context, days) !== 'closed') throw new AppError('conflict', { reason: 'accounting.problems.notClosed' });
  moveLock(context, { kind: 'reopened', lockAfter: addDays(days.from, -1), reason, leftOpen: [] });
}

/** Settings can move a lock date that was set there, but cannot reopen a closed month, since it asks no reason. */
export function requireClosedMonthsLocked({ db }: Context, lockedThrough: string | null) {
  const closedThrough = latestClosings(db).reduceRight(
    (through, { row }) => (row.kind === 'closed' || row.lockAfter < through ? row.lockAfter : through),
    '',
  );
  if ((lockedThrough ?? '') >= closedThrough) return;
  const values = { date: usDate(closedThrough) };
  throw invalidField('invoicing.lockedThrough', { key: 'accounting.problems.reopenThere', values });
}
