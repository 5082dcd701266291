import type { Feature } from '#server/feature.ts';
import { noteRoutes } from './routes.ts';

export { notedJobIds } from './noted-jobs.ts';

export const notesFeature = {
  routes: noteRoutes,
} satisfies Feature;
