import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { secondPlaceInput } from '#shared/schemas/upkeep/backups.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { toast } from '#office/lib/toast.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { FolderPicker } from './folder-picker.tsx';

export function SecondPlaceDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const form = useApiForm({
    schema: secondPlaceInput,
    initialValues: { folder: '' },
    send: (body) => api.put('/api/backups/second-place', { body }),
    refresh: ['backups'],
    failure: t('backups.second.failed'),
    onSuccess({ isOnSameDisk }) {
      const title = t('backups.second.saved');
      if (isOnSameDisk) toast.warning({ title, message: t('backups.second.sameDisk') });
      else toast.success({ title, message: t('backups.second.started') });
      onClose();
    },
  });

  return (
    // Having looked through folders is no typing to ask about.
    <FormDialog
      form={{ ...form, isDirty: () => false }}
      title={t('backups.second.choose')}
      submitLabel={t('backups.second.use')}
      onClose={onClose}
    >
      <Text>{t('backups.second.why')}</Text>
      <FolderPicker {...form.getInputProps('folder')} />
    </FormDialog>
  );
}
