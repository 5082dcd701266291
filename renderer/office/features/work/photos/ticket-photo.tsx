import { Group, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { PhotosButton } from './photo-gallery-dialog.tsx';
import classes from './photos.module.css';
import { Picture } from './picture.tsx';
import { shownPhotos } from './shown-photos.ts';

/** The scale ticket where there is one. Otherwise the last photo, which shows how the job ended. */
export function TicketPhoto({ job }: { job: Job }) {
  const { t } = useTranslation();
  const photos = shownPhotos(job, t);
  // Where two drivers reported on a job, its weight is that of the one who has it.
  const lastOf = (step: string) =>
    photos.findLast((each) => each.step === step && each.driver === job.driverName) ??
    photos.findLast((each) => each.step === step);
  const photo = lastOf('scale-ticket') ?? lastOf('dump-site') ?? photos.at(-1);
  if (!photo)
    return (
      <Text className={`${classes.picture} ${classes.placeholder}`} mah="10rem">
        {t('photos.empty')}
      </Text>
    );

  return (
    <Stack gap="xs">
      <Group justify="space-between" wrap="nowrap">
        <Text fw={600}>{photo.label}</Text>
        <PhotosButton job={job} />
      </Group>
      <a className={classes.ticket} href={photo.url} target="_blank" rel="noreferrer" title={t('photos.viewFullSize')}>
        <Picture source={photo.largeUrl} alt={photo.label} isInDrive={photo.isInDrive} />
      </a>
    </Stack>
  );
}
