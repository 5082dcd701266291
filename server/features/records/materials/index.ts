import { materials } from '#server/db/schema/materials.ts';
import type { Feature } from '#server/feature.ts';
import { materialRoutes } from './routes.ts';

export { findMaterial, hasMaterials, materialsById, requireMaterial } from './find-materials.ts';
export { listMaterials, stopSuggestingDump } from './materials.ts';

export const materialsFeature = {
  routes: materialRoutes,
  tables: [{ table: materials, isArchived: true }],
} satisfies Feature;
