import { sql } from 'drizzle-orm';
import { check, index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { RateCard } from '#shared/rules/money/driver-pay/rates.ts';
import { payCauses, payProblems, workKinds, type PayRate } from '#shared/values/pay-kinds.ts';
import { rowId } from './columns.ts';
import { jobs } from './jobs.ts';
import { users } from './users.ts';

export const payRateCards = sqliteTable('pay_rate_cards', {
  id: rowId(),
  /** Null: for all drivers. */
  driverId: integer().references(() => users.id),
  fromDay: text().notNull(),
  rates: text({ mode: 'json' }).$type<RateCard['rates']>().notNull(),
});
export type RateCardRow = typeof payRateCards.$inferSelect;

/** What the payroll service calls a driver. */
export const payrollIds = sqliteTable('payroll_ids', {
  driverId: integer()
    .primaryKey()
    .references(() => users.id),
  payrollId: text().notNull(),
});

/** Only closed ones are stored. Triggers keep them in sequence, and keep them and their lines as they are. */
export const payPeriods = sqliteTable(
  'pay_periods',
  {
    id: rowId(),
    fromDay: text().notNull(),
    toDay: text().notNull(),
    lineCount: integer().notNull(),
    totalCents: integer().notNull(),
    closedAt: text().notNull(),
    closedById: integer().references(() => users.id),
  },
  (period) => [
    uniqueIndex('pay_periods_end').on(period.toDay),
    check('pay_periods_days', sql`${period.toDay} >= ${period.fromDay}`),
  ],
);

export const isUnpaidAdjustment = sql`pay_adjustments.period_id is null`;

export const payAdjustments = sqliteTable(
  'pay_adjustments',
  {
    id: rowId(),
    driverId: integer()
      .notNull()
      .references(() => users.id),
    day: text().notNull(),
    cents: integer().notNull(),
    reason: text().notNull(),
    /** The period that paid it. */
    periodId: integer().references(() => payPeriods.id),
  },
  (adjustment) => [
    index('pay_adjustments_unpaid').on(adjustment.day).where(isUnpaidAdjustment),
    check('pay_adjustments_amount', sql`${adjustment.cents} <> 0`),
  ],
);

/** The sheets of closed periods, with their names and figures as they were then. */
export const payLines = sqliteTable(
  'pay_lines',
  {
    periodId: integer()
      .notNull()
      .references(() => payPeriods.id),
    position: integer().notNull(),
    driverId: integer()
      .notNull()
      .references(() => users.id),
    driverName: text().notNull(),
    jobId: integer().references(() => jobs.id),
    adjustmentId: integer().references(() => payAdjustments.id),
    day: text().notNull(),
    kind: text({ enum: workKinds }),
    description: text().notNull(),
    rate: text({ mode: 'json' }).$type<PayRate>(),
    haulCents: integer(),
    problem: text({ enum: payProblems }),
    cause: text({ enum: payCauses }),
    /** What the job earned this driver in all. `cents` is that, less what earlier periods paid. */
    earnedCents: integer().notNull(),
    cents: integer().notNull(),
  },
  (line) => [
    primaryKey({ columns: [line.periodId, line.position] }),
    index('pay_lines_job').on(line.jobId),
    index('pay_lines_driver').on(line.driverId),
    uniqueIndex('pay_lines_adjustment')
      .on(line.adjustmentId)
      .where(sql`adjustment_id is not null`),
    check('pay_lines_source', sql`${line.jobId} is null or ${line.adjustmentId} is null`),
  ],
);
export type PayLineRow = Omit<typeof payLines.$inferSelect, 'periodId' | 'position'>;

/** The jobs of closed days whose pay may have changed. The open period reads these, and no other history. */
export const payRechecks = sqliteTable('pay_rechecks', {
  jobId: integer()
    .primaryKey()
    .references(() => jobs.id, { onDelete: 'cascade' }),
});
