import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { PhotoGrid } from '#office/features/work/photos/index.ts';

export function ExtraPhotos({ job }: { job: Job }) {
  const photos = job.photos?.filter(({ step }) => step === 'extra') ?? [];
  return photos.length > 0 && <PhotoGrid job={{ ...job, photos }} />;
}
