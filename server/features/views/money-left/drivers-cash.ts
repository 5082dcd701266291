import { totalCents } from '#shared/values/money.ts';
import { cashWithDrivers } from '#server/features/money/cash-ups/index.ts';
import type { Leak, Search } from './leak.ts';

/** A row for each driver, and how much of it is each job's. */
export function driversCash(search: Search) {
  const held = cashWithDrivers(search);
  const byJob = Map.groupBy(held, ({ jobId }) => jobId ?? 0);
  const leaks = [...Map.groupBy(held, ({ driverId }) => driverId)].map(([driverId, payments]): Leak => {
    const [day] = payments.map((payment) => payment.day).toSorted();
    return {
      kind: 'driver-cash',
      key: `driver-${driverId}`,
      driverId,
      name: payments[0]?.driverName,
      day,
      cents: totalCents(payments),
      isEstimate: false,
      notes: [{ kind: 'cashSince', count: payments.length, day }],
    };
  });
  return { leaks, ofJob: new Map([...byJob].map(([jobId, payments]) => [jobId, totalCents(payments)])) };
}
