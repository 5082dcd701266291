import { Button, Checkbox, Divider, Stack, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { registerInput, type SetupStatus } from '#shared/schemas/platform/auth.ts';
import { isBlank } from '#shared/values/blank.ts';
import { api } from '#common/api.ts';
import { NewPasswordInput } from '#office/components/forms/new-password-input.tsx';
import { PhoneInput } from '#office/components/forms/phone-input.tsx';
import { TimeZoneSelect } from '#office/components/forms/time-zone-select.tsx';
import { loadNewSession } from '#office/lib/session.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';

type SetupFormProps = { token: string; offered: SetupStatus; onDone: () => void };

export function SetupForm({ token, offered: { companyName, timeZone }, onDone }: SetupFormProps) {
  const { t } = useTranslation();
  const form = useApiForm({
    schema: registerInput,
    initialValues: { companyName, timeZone, invoicing: false, name: '', username: '', password: '' },
    toBody: (values) => ({ ...values, setupToken: token }),
    validate: (values) => ({ companyName: isBlank(values.companyName) && t('validation.required') }),
    send: (body) => api.post('/api/register', { body }).then(loadNewSession),
    success: { title: t('auth.registered.title'), message: t('auth.registered.message') },
    failure: t('auth.registrationFailed'),
    onSuccess: onDone,
  });

  return (
    <form {...form.formProps}>
      <Stack gap="sm">
        <TextInput label={t('settings.company.name')} required autoFocus {...form.getInputProps('companyName')} />
        <TimeZoneSelect {...form.getInputProps('timeZone')} />
        <Checkbox
          label={t('invoices.setup.label')}
          description={t('invoices.setup.hint')}
          {...form.getInputProps('invoicing', { type: 'checkbox' })}
        />
        <Divider label={t('auth.setup.admin')} labelPosition="left" mt={4} />
        <TextInput label={t('auth.setup.yourName')} required autoComplete="name" {...form.getInputProps('name')} />
        <PhoneInput
          label={t('auth.phone')}
          required
          strict
          autoComplete="username"
          {...form.getInputProps('username')}
        />
        <NewPasswordInput {...form.getInputProps('password')} />
        <Button type="submit" size="md" mt={4} loading={form.isPending}>
          {t('auth.setup.submit')}
        </Button>
      </Stack>
    </form>
  );
}
