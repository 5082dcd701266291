import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { limits } from '#shared/limits.ts';
import { passwordInput, type User } from '#shared/schemas/platform/users.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { NewPasswordInput } from '#office/components/forms/new-password-input.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';

export function PasswordDialog({ user, onClose }: { user: User; onClose: () => void }) {
  const { t } = useTranslation();
  const form = useApiForm({
    schema: passwordInput,
    initialValues: { newPassword: '' },
    send: (body) => api.patch('/api/users/:id/password', { params: { id: user.id }, body }),
    success: ({ message }) => ({ title: t('users.passwordChanged'), message }),
    failure: t('users.passwordFailed'),
    onSuccess: onClose,
  });

  return (
    <FormDialog
      form={form}
      size="md"
      title={t('users.changePassword')}
      submitLabel={t('users.changePassword')}
      submitDisabled={form.values.newPassword.length < limits.minPasswordLength}
      onClose={onClose}
    >
      <Text>{t('users.passwordHint', { name: user.name })}</Text>
      <NewPasswordInput label={t('users.newPassword')} data-autofocus {...form.getInputProps('newPassword')} />
    </FormDialog>
  );
}
