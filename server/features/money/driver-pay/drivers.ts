import { and, eq, ne } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import { drives } from '#shared/permissions.ts';
import type { PayDriver } from '#shared/schemas/money/driver-pay.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { hasRow } from '#server/db/has-row.ts';
import { payAdjustments, payLines, payRateCards, payrollIds } from '#server/db/schema/driver-pay.ts';
import { isLive, jobs } from '#server/db/schema/jobs.ts';
import { users } from '#server/db/schema/users.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';

export const byName = (first: { name: string }, second: { name: string }) => first.name.localeCompare(second.name);

/** Whoever drives or ever drove: one who was deleted, or moved to a desk, may still be owed. */
export function listDrivers(db: Db): PayDriver[] {
  const hasDriven = (id: number) =>
    hasRow(db, jobs, and(isLive, eq(jobs.assignedDriverId, id))) ||
    [payLines, payRateCards, payAdjustments].some((table) => hasRow(db, table, eq(table.driverId, id)));
  return db
    .select({ user: users, payrollId: payrollIds.payrollId })
    .from(users)
    .leftJoin(payrollIds, eq(payrollIds.driverId, users.id))
    .all()
    .filter(({ user }) => drives(user) || hasDriven(user.id))
    .map(({ user, payrollId }) => ({
      id: user.id,
      name: user.name,
      payrollId,
      isDriving: drives(user) && !user.deletedAt,
    }))
    .toSorted(byName);
}

export const findDriver = (db: Db, id: number) => listDrivers(db).find((driver) => driver.id === id);

export function requireChosenDriver(db: Db, id: number) {
  if (!findDriver(db, id)) throw invalidField('driverId', 'validation.notADriver');
}

export function setPayrollId(context: Context, driverId: number, payrollId: string | null | undefined): PayDriver {
  const { db } = context;
  const driver = findDriver(db, driverId);
  if (!driver) throw new AppError('user_not_found');
  if (payrollId === undefined || payrollId === driver.payrollId) return driver;
  if (payrollId && hasRow(db, payrollIds, and(eq(payrollIds.payrollId, payrollId), ne(payrollIds.driverId, driverId))))
    throw invalidField('payrollId', 'driverPay.problems.payrollIdTaken');

  db.delete(payrollIds).where(eq(payrollIds.driverId, driverId)).run();
  if (payrollId) db.insert(payrollIds).values({ driverId, payrollId }).run();
  const change = { before: { payrollId: driver.payrollId }, after: { payrollId } };
  recordEvent(context, { entity: 'driver-pay', entityId: driverId, kind: 'payroll-id-changed', ...change });
  return { ...driver, payrollId };
}
