import { Button } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import { confirmDelete } from '#office/components/dialogs/confirm.tsx';
import { useAction } from '#office/lib/use-action.ts';

export function DeleteSelected({ jobIds }: { jobIds: number[] }) {
  const { t } = useTranslation();
  const count = jobIds.length;
  const remove = useAction({
    run: (ids: number[]) => api.post('/api/jobs/bulk-delete', { body: { jobIds: ids } }),
    refresh: ['jobs'],
    success: ({ deleted }) => ({ title: t('jobs.bulk.deleted', { count: deleted }) }),
    failure: t('jobs.bulk.failed'),
  });

  async function ask() {
    if (await confirmDelete(t('jobs.bulk.title'), t('jobs.bulk.confirm', { count }))) remove.mutate(jobIds);
  }

  if (count === 0) return null;
  return (
    <Button color="red" leftSection={<IconTrash size={16} />} loading={remove.isPending} onClick={() => void ask()}>
      {t('jobs.bulk.delete', { count })}
    </Button>
  );
}
