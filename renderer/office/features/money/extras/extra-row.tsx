import { Group, Text } from '@mantine/core';
import { IconPencil, IconTrash } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { ExtraRecord } from '#shared/schemas/money/extras.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { extraName, extraPrice } from './extra-words.ts';

export function ExtraRow({ job, extra, onEdit }: { job: Job; extra: ExtraRecord; onEdit: () => void }) {
  const { t } = useTranslation();
  const format = useFormat();
  const takeBack = useAction({
    run: () => api.delete('/api/jobs/:id/extras/:extraId', { params: { id: job.id, extraId: extra.id }, seen: extra }),
    refresh: ['jobs'],
    failure: t('extras.changeFailed'),
  });
  const name = extraName(extra);
  const origin = extra.isBooked ? t('extras.booked') : format.instant(extra.addedAt);

  async function askAndTakeBack() {
    const question = { title: t('extras.takeBackNamed', { name }), message: t('extras.takeBackHint') };
    if (await confirm({ ...question, confirmLabel: t('extras.takeBack'), danger: true })) takeBack.mutate();
  }

  return (
    <Group component="li" justify="space-between" wrap="nowrap" gap="xs">
      <div>
        <Text fw={500}>{name}</Text>
        <Text size="xs" c="dimmed">
          {[extraPrice(t, extra), extra.addedByName, origin].filter(Boolean).join(' · ')}
        </Text>
      </div>
      {!job.isLocked && (
        <Group gap={2} wrap="nowrap">
          <IconButton label={t('extras.change', { name })} icon={IconPencil} onClick={onEdit} />
          <IconButton
            label={t('extras.takeBackNamed', { name })}
            icon={IconTrash}
            color="red"
            onClick={() => void askAndTakeBack()}
          />
        </Group>
      )}
    </Group>
  );
}
