import { Checkbox, NativeSelect, TextInput } from '@mantine/core';
import type { SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { drives, roles } from '#shared/permissions.ts';
import { userChanges, userInput, type User } from '#shared/schemas/platform/users.ts';
import { translateKey } from '#shared/texts.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { ApiError } from '#common/api-error.ts';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { NewPasswordInput } from '#office/components/forms/new-password-input.tsx';
import { PhoneInput } from '#office/components/forms/phone-input.tsx';
import { toast } from '#office/lib/toast.tsx';
import { changedValues, useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';

const userValues = (user: User | null) => ({
  name: user?.name ?? '',
  username: formatPhone(user?.username ?? ''),
  role: user?.role ?? 'driver',
  alsoDrives: user?.alsoDrives ?? false,
  password: '',
});

/** Edits `user`, or adds one. */
export function UserDialog({ user, onClose }: { user?: User; onClose: () => void }) {
  const { t } = useTranslation();

  const form = useApiForm({
    schema: user ? userChanges : userInput,
    ...editing(user ?? null, userValues, (field, value) =>
      field === 'role' ? translateKey(t, `common.roles.${value}`) : value,
    ),
    toBody: (values, saved) => (user ? changedValues(saved, values) : values),
    send: ({ name, username, role, alsoDrives }, { seen, idempotencyKey }, values) =>
      seen
        ? api.patch('/api/users/:id', { params: { id: seen.id }, body: { name, username, role, alsoDrives }, seen })
        : api.post('/api/users', { body: values, idempotencyKey }),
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

  async function askThenSave(event: SyntheticEvent) {
    event.preventDefault();
    const saved = form.getInitialValues();
    const stopsDriving = user && drives(saved) && !drives(form.values);
    const message = `${t('users.confirmStopsDriving', { name: saved.name })} ${t('users.jobsBecomeUnassigned')}`;
    const title = t(saved.role === 'driver' ? 'users.changeRole' : 'users.stopDriving');
    const question = { title, message, confirmLabel: title, danger: true };
    if (!stopsDriving || (await confirm(question))) form.submit();
  }

  return (
    <FormDialog
      form={{ ...form, formProps: { ...form.formProps, onSubmit: (event) => void askThenSave(event) } }}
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
      {form.values.role !== 'driver' && (
        <Checkbox
          label={t('users.alsoDrives')}
          description={t('users.alsoDrivesHint')}
          {...form.getInputProps('alsoDrives', { type: 'checkbox' })}
        />
      )}
      {!user && <NewPasswordInput {...form.getInputProps('password')} />}
    </FormDialog>
  );
}
