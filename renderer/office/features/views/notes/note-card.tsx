import { Button, Card, Group, Stack, Text, Title } from '@mantine/core';
import { IconEye, IconPhoto } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { StatusBadge, TypeBadge } from '#office/components/display/badges.tsx';
import { PhotoGalleryDialog } from '#office/features/work/photos/index.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { NoteBlocks } from './note-blocks.tsx';
import { NoteDetailsDialog } from './note-details-dialog.tsx';

export function NoteCard({ job }: { job: Job }) {
  const { t } = useTranslation();
  const format = useFormat();
  const [dialog, setDialog] = useState<'details' | 'photos' | null>(null);

  return (
    <Card component="article">
      <Stack gap="xs" h="100%">
        <div>
          <Group gap={6}>
            <Title order={2} flex="1 1 12rem">
              #{job.id} {job.customerName}
            </Title>
            <Group gap={6}>
              <TypeBadge type={job.type} />
              <StatusBadge status={job.status} outcome={job.outcome} />
            </Group>
          </Group>
          <Text size="xs" c="dimmed" mt={2}>
            {[format.schedule(job), job.serviceAddress].filter(Boolean).join(' · ')}
          </Text>
          {job.dropOffAddress && (
            <Text size="xs" c="dimmed">
              {t('notes.dropOffAddress')}: {job.dropOffAddress}
            </Text>
          )}
        </div>
        <NoteBlocks job={job} lineClamp={4} />
        <Group gap="xs" mt="auto">
          <Button size="xs" variant="default" leftSection={<IconEye size={16} />} onClick={() => setDialog('details')}>
            {t('notes.viewDetails')}
          </Button>
          {job.photoCount > 0 && (
            <Button
              size="xs"
              variant="default"
              leftSection={<IconPhoto size={16} />}
              onClick={() => setDialog('photos')}
            >
              {t('notes.photos', { number: job.photoCount })}
            </Button>
          )}
        </Group>
      </Stack>
      {dialog === 'details' && <NoteDetailsDialog job={job} onClose={() => setDialog(null)} />}
      {dialog === 'photos' && <PhotoGalleryDialog job={job} onClose={() => setDialog(null)} />}
    </Card>
  );
}
