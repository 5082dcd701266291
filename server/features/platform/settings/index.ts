import { storedValues } from '#server/db/schema/system.ts';
import type { Feature } from '#server/feature.ts';
import { settingsRoutes } from './routes.ts';

export { showSettings, updateSettings } from './update-settings.ts';

export const settingsFeature = {
  routes: settingsRoutes,
  tables: [{ table: storedValues, isArchived: false }],
} satisfies Feature;
