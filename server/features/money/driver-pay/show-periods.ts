import { desc, eq } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { partOf } from '#shared/rules/money/driver-pay/line-words.ts';
import { rateText } from '#shared/rules/money/driver-pay/rates.ts';
import type { PayLine, PayPeriod, PaySheet } from '#shared/schemas/money/driver-pay.ts';
import { toAmount, totalCents } from '#shared/values/money.ts';
import type { Db } from '#server/db/connection.ts';
import { payLines, payPeriods, payrollIds, type PayLineRow } from '#server/db/schema/driver-pay.ts';
import { users } from '#server/db/schema/users.ts';
import { byName } from './drivers.ts';
import { draftPeriod, requireOpenDays } from './open-period.ts';

export const closedPeriods = (db: Db) =>
  db
    .select()
    .from(payPeriods)
    .orderBy(desc(payPeriods.toDay))
    .all()
    .map(({ id, fromDay, toDay, totalCents: cents }) => ({ id, from: fromDay, to: toDay, total: toAmount(cents) }));

function showLine({ jobId, adjustmentId, day, kind, description, problem, cause, ...line }: PayLineRow): PayLine {
  return {
    jobId,
    adjustmentId,
    date: day,
    kind,
    description,
    rate: rateText(line.rate),
    haul: toAmount(line.haulCents),
    problem,
    cause,
    paidBefore: toAmount(line.earnedCents - line.cents),
    amount: toAmount(line.cents),
  };
}

/** A payroll id is today's also in a closed period, so that a file which the service refused can be made again. */
function sheetsOf(db: Db, all: PayLineRow[]) {
  const ids = db.select().from(payrollIds).all();
  return [...Map.groupBy(all, (line) => line.driverId)]
    .map(([driverId, lines]): PaySheet => {
      const { work = [], corrections = [], adjustments = [] } = Object.groupBy(lines, partOf);
      const dryRuns = work.filter(({ kind }) => kind === 'dry-run').length;
      return {
        driverId,
        name: lines[0]?.driverName ?? '',
        payrollId: ids.find((row) => row.driverId === driverId)?.payrollId ?? null,
        jobs: work.length - dryRuns,
        dryRuns,
        problems: lines.filter(({ problem }) => problem).length,
        work: toAmount(totalCents(work)),
        corrections: toAmount(totalCents(corrections)),
        adjustments: toAmount(totalCents(adjustments)),
        gross: toAmount(totalCents(lines)),
        carriedOver: toAmount(totalCents(lines.filter(({ cause }) => cause === 'carried-over'))),
        lines: [...work, ...corrections, ...adjustments].map(showLine),
      };
    })
    .toSorted(byName);
}

function openPeriod(db: Db, to?: string | null) {
  const days = requireOpenDays(db, to);
  return { id: null, ...days, closedAt: null, closedByName: null, ...draftPeriod(db, days) };
}

function closedPeriod(db: Db, id: number) {
  const { fromDay, toDay, closedAt } = payPeriods;
  const period = db
    .select({ from: fromDay, to: toDay, closedAt, closedByName: users.name })
    .from(payPeriods)
    .leftJoin(users, eq(users.id, payPeriods.closedById))
    .where(eq(payPeriods.id, id))
    .get();
  if (!period) throw new AppError('not_found');
  const lines = db.select().from(payLines).where(eq(payLines.periodId, id)).orderBy(payLines.position).all();
  return { id, ...period, stamp: null, jobsWithoutDriver: [], lines };
}

export type WholePeriod = Omit<PayPeriod, 'sheets'> & { sheets: PaySheet[] };

/** `to` ends the open period on another day than is proposed. */
export function readPeriod(db: Db, id: number | 'open', to?: string | null): WholePeriod {
  const { lines, ...period } = id === 'open' ? openPeriod(db, to) : closedPeriod(db, id);
  return { ...period, total: toAmount(totalCents(lines)), sheets: sheetsOf(db, lines) };
}

export const withoutLines = (period: WholePeriod): PayPeriod => ({
  ...period,
  sheets: period.sheets.map(({ lines: _lines, ...summary }) => summary),
});
