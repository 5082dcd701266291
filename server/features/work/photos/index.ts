import { photos } from '#server/db/schema/photos.ts';
import { files } from '#server/db/schema/system.ts';
import type { Feature } from '#server/feature.ts';
import { photoRoutes } from './routes.ts';

export { addPhoto, photosOf, requirePhotoFile } from './photos.ts';
export { removePhotoTakenAt } from './remove-photo.ts';

export const photosFeature = {
  routes: photoRoutes,
  tables: [
    { table: photos, isArchived: true },
    { table: files, isArchived: true },
  ],
} satisfies Feature;
