import type { Feature } from '#server/feature.ts';
import { marginReader, marginRoutes } from './margin-routes.ts';
import { reportRoutes } from './routes.ts';

export { centsForBoxLeftBy, hauled, joinDelivery, served } from './loads.ts';
export { bookSumsBy, type BookSums } from './sum-books.ts';

export const reportsFeature = {
  routes: [...reportRoutes, ...marginRoutes],
  stop: marginReader.stopped,
} satisfies Feature;
