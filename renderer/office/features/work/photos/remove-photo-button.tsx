import { Button, Tooltip } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { useCan } from '#office/lib/session.ts';
import { useAction } from '#office/lib/use-action.ts';

type RemovePhotoButtonProps = { photo: { id: number }; isLocked: boolean; onRemoved: () => void };

export function RemovePhotoButton({ photo, isLocked, onRemoved }: RemovePhotoButtonProps) {
  const { t } = useTranslation();
  const can = useCan();
  const removal = useAction({
    run: (id: number) => api.delete('/api/photos/:id', { params: { id } }),
    refresh: ['jobs'],
    success: { title: t('photos.remove.done') },
    failure: t('photos.remove.failed'),
    onSuccess: onRemoved,
  });
  if (!can('jobs.work')) return null;

  async function remove() {
    const question = { title: t('photos.remove.title'), message: t('photos.remove.message') };
    if (await confirm({ ...question, confirmLabel: t('photos.remove.confirm'), danger: true }))
      removal.mutate(photo.id);
  }

  return (
    <Tooltip label={t('photos.remove.locked')} disabled={!isLocked}>
      <Button
        variant="subtle"
        color="red"
        leftSection={<IconTrash size={16} />}
        disabled={isLocked}
        loading={removal.isPending}
        onClick={remove}
      >
        {t('photos.remove.button')}
      </Button>
    </Tooltip>
  );
}
