import { rateCardInput } from '#shared/schemas/money/driver-pay.ts';
import { addDays, dayAt } from '#shared/values/dates.ts';
import { daysOfPeriod } from '#shared/values/periods.ts';
import type { Context } from '../context.ts';
import {
  addAdjustment,
  addRateCard,
  closePeriod,
  isDriverPayInUse,
  readPeriod,
  setPayrollId,
} from '../features/money/driver-pay/index.ts';
import { listUsers } from '../features/platform/users/index.ts';

const usualRates = {
  'drop-off': 18,
  pickup: 26,
  exchange: 34,
  'live-load': '10%',
  inspection: 10,
  'dump-and-return': '8%',
  relocate: 15,
  'dry-run': 12,
};

/** Drivers are paid twice a month. The month before last is closed, and last month waits for the user. */
export function seedDriverPay(context: Context) {
  const { db, now, timeZone } = context;
  if (isDriverPayInUse(db)) return;
  const lastMonth = daysOfPeriod('last-month', dayAt(now, timeZone));
  const month = daysOfPeriod('last-month', lastMonth.from);
  const drivers = listUsers(db, 'driver');
  const [senior, other] = drivers;
  if (!senior || !other) return;

  addRateCard(context, rateCardInput.parse({ from: month.from, rates: usualRates }));
  addRateCard(
    context,
    rateCardInput.parse({ driverId: senior.id, from: month.from, rates: { pickup: 29, exchange: 38 } }),
  );
  for (const [index, { id }] of drivers.entries()) setPayrollId(context, id, String(101 + index).padStart(5, '0'));
  addAdjustment(context, {
    driverId: senior.id,
    kind: 'add',
    amount: 7500,
    reason: 'Saturday call-out',
    date: month.from,
  });
  addAdjustment(context, { driverId: other.id, kind: 'add', amount: 10_000, reason: 'Safety bonus', date: month.from });

  for (const to of [addDays(month.from, 14), month.to]) {
    const { from, stamp } = readPeriod(db, 'open', to);
    closePeriod(context, { from, to, stamp: stamp ?? '' });
  }
}
