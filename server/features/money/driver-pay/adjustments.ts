import { eq } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import type { PayAdjustmentInput } from '#shared/schemas/money/driver-pay.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { payAdjustments } from '#server/db/schema/driver-pay.ts';
import { todayIn } from '#server/features/money/books/index.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { requireChosenDriver } from './drivers.ts';
import { requireOpenDays } from './open-period.ts';

type AdjustmentRow = typeof payAdjustments.$inferSelect;

export function showAdjustment({ id, driverId, day, cents, reason }: AdjustmentRow) {
  return { id, driverId, date: day, amount: toAmount(cents), reason };
}

export function requireAdjustment(db: Db, id: number) {
  const adjustment = db.select().from(payAdjustments).where(eq(payAdjustments.id, id)).get();
  if (!adjustment) throw new AppError('not_found');
  return adjustment;
}

export function addAdjustment(context: Context, { driverId, kind, amount, reason, date }: PayAdjustmentInput) {
  const { db } = context;
  const [today, open] = [todayIn(context), requireOpenDays(db)];
  requireChosenDriver(db, driverId);
  // No sheet would show it until then, so a slip in the year would lose it.
  if (date && date > today && date > open.to) throw invalidField('date', 'driverPay.problems.afterOpenPeriod');

  const columns = { driverId, day: date ?? today, cents: kind === 'add' ? amount : -amount, reason };
  const added = db.insert(payAdjustments).values(columns).returning().get();
  recordEvent(context, { entity: 'driver-pay', entityId: added.id, kind: 'adjustment-added', after: columns });
  return added;
}

export function removeAdjustment(context: Context, id: number) {
  const before = requireAdjustment(context.db, id);
  if (before.periodId) throw new AppError('conflict', { reason: 'driverPay.problems.adjustmentPaid' });
  context.db.delete(payAdjustments).where(eq(payAdjustments.id, id)).run();
  recordEvent(context, { entity: 'driver-pay', entityId: id, kind: 'adjustment-removed', before });
}
