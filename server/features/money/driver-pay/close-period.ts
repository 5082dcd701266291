import { and, lte } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import type { ClosePayInput } from '#shared/schemas/money/driver-pay.ts';
import { totalCents } from '#shared/values/money.ts';
import { userIdOf, type Context } from '#server/context.ts';
import { rowInserter } from '#server/db/row-inserter.ts';
import { isUnpaidAdjustment, payAdjustments, payLines, payPeriods, payRechecks } from '#server/db/schema/driver-pay.ts';
import { todayIn } from '#server/features/money/books/index.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { draftPeriod, requireOpenDays } from './open-period.ts';

/** Freezes the open period's lines, and gives its id. */
export function closePeriod(context: Context, { from, to, stamp }: ClosePayInput) {
  const { db, actor, now } = context;
  if (from !== requireOpenDays(db).from) throw new AppError('conflict', { reason: 'driverPay.problems.notOpen' });
  if (to > todayIn(context)) throw invalidField('to', 'driverPay.problems.notOver');
  const { lines, ...draft } = draftPeriod(db, requireOpenDays(db, to));
  if (stamp !== draft.stamp) throw new AppError('conflict', { reason: 'driverPay.problems.figuresChanged' });

  const period = { fromDay: from, toDay: to, lineCount: lines.length, totalCents: totalCents(lines) };
  const { id: periodId } = db
    .insert(payPeriods)
    .values({ ...period, closedAt: now.toISOString(), closedById: userIdOf(actor) })
    .returning()
    .get();
  const insertLine = rowInserter(db, payLines);
  for (const [index, line] of lines.entries()) insertLine({ ...line, periodId, position: index + 1 });
  db.update(payAdjustments)
    .set({ periodId })
    .where(and(isUnpaidAdjustment, lte(payAdjustments.day, to)))
    .run();
  db.delete(payRechecks).run();
  recordEvent(context, { entity: 'driver-pay', entityId: periodId, kind: 'period-closed', after: period });
  return periodId;
}
