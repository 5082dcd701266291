import { Stack, Text } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { restoreInput, type Backup } from '#shared/schemas/upkeep/backups.ts';
import { api } from '#common/api.ts';
import { Dialog } from '#office/components/dialogs/dialog.tsx';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { BackupList } from './backup-list.tsx';
import { FolderPicker } from './folder-picker.tsx';
import { apiRoot, type Access } from './queries.ts';
import { RestoreDialog } from './restore-dialog.tsx';

/** Three steps: a folder, one of its backups, and the question. */
export function FindBackupDialog({ setupToken, onClose }: Access & { onClose: () => void }) {
  const { t } = useTranslation();
  const [found, setFound] = useState<Backup[]>();
  const [chosen, setChosen] = useState<Backup>();
  const form = useApiForm({
    schema: restoreInput,
    initialValues: { path: '' },
    send: ({ path }) => api.post(`${apiRoot(setupToken)}/backups/find`, { body: { path, setupToken } }),
    failure: t('backups.restore.findFailed'),
    onSuccess: setFound,
  });

  if (chosen) return <RestoreDialog setupToken={setupToken} backup={chosen} onClose={() => setChosen(undefined)} />;
  if (found) {
    return (
      <Dialog title={t('backups.restore.pick')} onClose={() => setFound(undefined)}>
        <Stack gap="xs">
          <BackupList backups={found} onChoose={setChosen} />
        </Stack>
      </Dialog>
    );
  }
  return (
    <FormDialog
      form={{ ...form, isDirty: () => false }}
      title={t('backups.restore.findTitle')}
      submitLabel={t('backups.restore.find')}
      onClose={onClose}
    >
      <Text>{t('backups.restore.findHint')}</Text>
      <FolderPicker setupToken={setupToken} {...form.getInputProps('path')} />
    </FormDialog>
  );
}
