import { NativeSelect, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { roles } from '#shared/permissions.ts';
import { userChanges, userInput, type User } from '#shared/schemas/platform/users.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { ApiError } from '#common/api-error.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { NewPasswordInput } from '#office/components/forms/new-password-input.tsx';
import { PhoneInput } from '#office/components/forms/phone-input.tsx';
import { toast } from '#office/lib/toast.tsx';
import { changedValues, useApiForm } from '#office/lib/use-api-form.ts';

/** Edits `user`, or adds one. */
export function UserDialog({ user, onClose }: { user?: User; onClose: () => void }) {
  const { t } = useTranslation();
  const [initialValues] = useState({
    name: user?.name ?? '',
    username: formatPhone(user?.username ?? ''),
    role: user?.role ?? 'driver',
    password: '',
  });
  const changesIn = ({ password: _password, ...details }: typeof initialValues) =>
    changedValues(initialValues, details);

  const form = useApiForm({
    schema: user ? userChanges : userInput,
    initialValues,
    toBody: (values) => (user ? changesIn(values) : values),
    send: (_body, request, values) =>
      user
        ? api.patch('/api/users/:id', { params: { id: user.id }, body: changesIn(values) })
        : api.post('/api/users', { body: values, ...request }),
    invalid: (problems) => {
      if (problems.username) return { title: t('users.invalidPhone'), message: t('validation.phone') };
      if (problems.password) return { title: t('users.passwordTooShort'), message: t('validation.passwordTooShort') };
      return undefined;
    },
    onError: (error): boolean => {
      if (!(error instanceof ApiError && error.code === 'phone_taken')) return false;
      form.setFieldError('username', error.message);
      toast.error({ title: t('users.phoneTaken'), message: error.message });
      return true;
    },
    refresh: ['users'],
    success: user
      ? { title: t('users.updated') }
      : { title: t('users.created.title'), message: t('users.created.message') },
    failure: user ? t('users.updateFailed') : t('users.createFailed'),
    onSuccess: onClose,
  });

  return (
    <FormDialog
      form={form}
      size="md"
      title={user ? t('users.edit') : t('users.add')}
      submitLabel={user ? t('common.saveChanges') : t('users.create')}
      onClose={onClose}
    >
      <TextInput label={t('users.name')} required data-autofocus autoComplete="off" {...form.getInputProps('name')} />
      <PhoneInput
        label={t('auth.phone')}
        description={t('users.phoneHint')}
        required
        strict
        {...form.getInputProps('username')}
      />
      <NativeSelect
        label={t('users.role')}
        description={t(`users.roleHints.${form.values.role}`)}
        inputWrapperOrder={['label', 'input', 'description', 'error']}
        data={roles.map((role) => ({ value: role, label: t(`common.roles.${role}`) }))}
        {...form.getInputProps('role')}
      />
      {!user && <NewPasswordInput {...form.getInputProps('password')} />}
    </FormDialog>
  );
}
