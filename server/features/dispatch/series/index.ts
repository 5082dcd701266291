import { HOUR_MS } from '#shared/values/durations.ts';
import { series, seriesGaps } from '#server/db/schema/series.ts';
import type { Feature } from '#server/feature.ts';
import { repeat } from '#server/services.ts';
import { seriesChecks } from './checks.ts';
import { topUpEverySeries } from './every-series.ts';
import { seriesRoutes } from './routes.ts';
import { mergeSeries } from './store-series.ts';

export { startSeriesIfAsked } from './start-series.ts';
export { carryToSeries } from './change-series.ts';
export { hasTypedPrice, pricingOn, templateWithTerms, workOn } from './series-terms.ts';
export { saveSeries } from './store-series.ts';

// Hourly, because a timer of a day falls behind on a PC that sleeps at night.
const TOP_UP_EVERY_MS = HOUR_MS;

export const seriesFeature = {
  routes: seriesRoutes,
  tables: [
    {
      table: series,
      isArchived: true,
      customer: {
        customerColumns: [series.customerId],
        // Its site is inside the template, and a series outlives it.
        siteColumns: [],
        merge: mergeSeries,
        mergeSites: mergeSeries,
        blocksDelete: false,
        blocksUndo: true,
      },
    },
    { table: seriesGaps, isArchived: true },
  ],
  checks: seriesChecks,
  start: (services) => repeat(services, TOP_UP_EVERY_MS, () => topUpEverySeries(services)),
} satisfies Feature;
