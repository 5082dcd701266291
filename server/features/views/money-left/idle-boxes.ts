// Boxes that are past their days and earn nothing: no daily rate, no rent, and no haul booked.
import { daysIn, without } from '#shared/rules/money/day-spans.ts';
import { pastIncluded } from '#shared/rules/money/extra-days.ts';
import { LONG_STAY_DAYS } from '#shared/rules/work/stock-levels.ts';
import type { LeakNote } from '#shared/schemas/views/money-left.ts';
import { dayAt } from '#shared/values/dates.ts';
import { toAmount } from '#shared/values/money.ts';
import { standingRentals } from '#server/features/money/rents/index.ts';
import { findSite } from '#server/features/records/customers/index.ts';
import { priceInForce } from '#server/features/records/prices/index.ts';
import { findJob } from '#server/features/work/jobs/index.ts';
import type { Leak, Search } from './leak.ts';

export function idleBoxes({ db, today, timeZone }: Search) {
  return standingRentals(db, today).flatMap((rental): Leak | [] => {
    const { customerId, siteId, boxId, size, materialId, sinceDay, overage, rented } = rental;
    const accrues = overage?.centsPerExtraDay && overage.includedDays !== null;
    if (accrues || rental.isHaulBooked || rented.some(({ until }) => until >= today)) return [];

    const entries = (
      size
        ? [
            { customerId, siteId, materialId, size },
            { customerId: null, size },
          ]
        : []
    ).map((entry) => priceInForce(db, entry)?.terms);
    const includedDays = overage?.includedDays ?? null;
    const delivery = boxId > 0 ? findJob(db, boxId) : undefined;
    const beforeImport = delivery?.importId ? [{ from: sinceDay, until: dayAt(delivery.createdAt, timeZone) }] : [];
    const past = pastIncluded(sinceDay, includedDays ?? LONG_STAY_DAYS, today);
    const days = daysIn(without([past], [...rented, ...beforeImport]));
    if (days === 0) return [];

    const rateCents = [overage, ...entries].find((terms) => terms?.centsPerExtraDay)?.centsPerExtraDay;
    const notes: LeakNote[] = [
      { kind: includedDays === null ? 'pastUsualDays' : 'pastIncludedDays', count: days },
      rateCents ? { kind: 'dailyRate', amount: toAmount(rateCents) } : { kind: 'noDailyRate' },
    ];
    return {
      kind: 'idle-box',
      key: `box-${boxId}`,
      cents: rateCents ? days * rateCents : null,
      isEstimate: true,
      notes,
      customerId,
      day: sinceDay,
      box: { id: boxId, siteId, size, address: findSite(db, customerId, siteId)?.address ?? '' },
    };
  });
}
