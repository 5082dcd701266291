import type { Feature } from '#server/feature.ts';
import { quoteRoutes } from './routes.ts';

export { requireQuotedTotal } from './quote-job.ts';

export const quotesFeature = {
  routes: quoteRoutes,
} satisfies Feature;
