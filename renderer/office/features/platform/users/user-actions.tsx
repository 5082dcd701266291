import { Button, Group } from '@mantine/core';
import { IconKey, IconPencil, IconTrash } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { drives } from '#shared/permissions.ts';
import type { User } from '#shared/schemas/platform/users.ts';
import { api } from '#common/api.ts';
import { confirmDelete } from '#office/components/dialogs/confirm.tsx';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { useSession } from '#office/lib/session.ts';
import { useAction } from '#office/lib/use-action.ts';
import { PasswordDialog } from './password-dialog.tsx';

export function UserActions({ user, onEdit }: { user: User; onEdit: () => void }) {
  const { t } = useTranslation();
  const isSelf = useSession().user.id === user.id;
  const [isSettingPassword, setIsSettingPassword] = useState(false);
  const remove = useAction({
    run: (seen: User) => api.delete('/api/users/:id', { params: { id: seen.id }, seen }),
    refresh: ['users'],
    success: { title: t('users.deleted.title'), message: t('users.deleted.message') },
    failure: t('users.deleteFailed'),
  });

  async function askToDelete() {
    const question = t('users.confirmDelete', { name: user.name });
    const message = drives(user) ? `${question} ${t('users.jobsBecomeUnassigned')}` : question;
    if (await confirmDelete(t('users.delete'), message)) remove.mutate(user);
  }

  return (
    <Group gap={4} justify="flex-end" wrap="nowrap">
      <Button
        variant="subtle"
        color="gray"
        size="compact-sm"
        fz="xs"
        leftSection={<IconKey size={16} />}
        onClick={() => setIsSettingPassword(true)}
      >
        {t('users.changePassword')}
      </Button>
      <IconButton label={t('common.edit')} icon={IconPencil} onClick={onEdit} />
      <IconButton label={t('common.delete')} icon={IconTrash} color="red" disabled={isSelf} onClick={askToDelete} />
      {isSettingPassword && <PasswordDialog user={user} onClose={() => setIsSettingPassword(false)} />}
    </Group>
  );
}
