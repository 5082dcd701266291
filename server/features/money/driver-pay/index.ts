import {
  payAdjustments,
  payLines,
  payPeriods,
  payRateCards,
  payRechecks,
  payrollIds,
} from '#server/db/schema/driver-pay.ts';
import type { Feature } from '#server/feature.ts';
import { driverPayRoutes } from './routes.ts';

export { forThoseWhoSeePay, maySeeDriverPay } from './access.ts';
export { addAdjustment } from './adjustments.ts';
export { closePeriod } from './close-period.ts';
export { setPayrollId } from './drivers.ts';
export { isDriverPayInUse, payWorkNotClosed } from './open-period.ts';
export { addRateCard } from './rate-cards.ts';
export { followPaidWork } from './rechecks.ts';
export { readPeriod } from './show-periods.ts';

export const driverPayFeature = {
  routes: driverPayRoutes,
  tables: [
    ...[payRateCards, payrollIds, payPeriods, payAdjustments, payLines].map((table) => ({ table, isArchived: true })),
    { table: payRechecks, isArchived: false },
  ],
} satisfies Feature;
