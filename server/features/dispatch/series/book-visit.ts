import type { Context } from '#server/context.ts';
import { sentFields } from '#server/db/changes.ts';
import type { SeriesRow } from '#server/db/schema/series.ts';
import { isDriving } from '#server/features/platform/users/index.ts';
import { bookJob } from '#server/features/work/jobs/index.ts';
import { pricingOn } from './series-terms.ts';
import { placesOf } from './template.ts';

/** A driver, site, dump site or material that has gone since must not stop the series. */
export function bookVisit(context: Context, row: SeriesRow, seriesDate: string) {
  const { db } = context;
  const { time, assignedDriverId, materialId, typedTerms, stoppedPrices, terms: _terms, ...repeated } = row.template;
  const { priceCents, terms } = pricingOn(row.template, seriesDate);
  const booking = {
    ...repeated,
    ...placesOf(db, row),
    jobPrice: stoppedPrices?.[seriesDate] ?? priceCents,
    customerId: row.customerId,
    scheduledDate: `${seriesDate}T${time}`,
    assignedDriverId: assignedDriverId && isDriving(db, assignedDriverId) ? assignedDriverId : null,
  };
  bookJob(context, booking, sentFields({ seriesId: row.id, seriesDate, materialId, typedTerms, terms }));
}
