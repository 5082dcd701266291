import type { TFunction } from 'i18next';
import { driveLinks, inferStep } from '#shared/rules/work/drive-photos.ts';
import { stepLabel } from '#shared/rules/work/photo-steps.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';

/** A job's photos, each with its label and the links to show it by. */
export function shownPhotos({ photos = [], type, isLocked }: Job, t: TFunction) {
  return photos.map((photo, position) => {
    const drive = driveLinks(photo.url);
    const step = drive && photo.step === 'documentation' ? inferStep(photo.url, type, position) : photo.step;
    return {
      ...photo,
      step,
      isLocked: isLocked === true,
      label: stepLabel(step, t),
      isInDrive: drive !== undefined,
      url: drive?.view ?? photo.url,
      thumbnailUrl: drive?.thumbnail ?? photo.thumbnailUrl,
      largeUrl: drive?.large ?? photo.url,
    };
  });
}

export type ShownPhoto = ReturnType<typeof shownPhotos>[number];
