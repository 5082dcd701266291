import { Anchor, Button, Stack, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { recoverInput } from '#shared/schemas/upkeep/backups.ts';
import { api } from '#common/api.ts';
import { NewPasswordInput } from '#office/components/forms/new-password-input.tsx';
import { PhoneInput } from '#office/components/forms/phone-input.tsx';
import { PublicPage } from '#office/components/pages/public-page.tsx';
import { loadNewSession } from '#office/lib/session.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import FreshRecoveryCode from './fresh-recovery-code.tsx';

export default function RecoverPage() {
  const { t } = useTranslation();
  const [isDone, setIsDone] = useState(false);
  const form = useApiForm({
    schema: recoverInput,
    initialValues: { username: '', code: '', newPassword: '' },
    send: (body) => api.post('/api/recover', { body }).then(loadNewSession),
    failure: t('backups.recover.failed'),
    onSuccess: () => setIsDone(true),
  });

  if (isDone) {
    return (
      <PublicPage title={t('backups.recover.doneTitle')} description={t('backups.recover.doneHint')}>
        <FreshRecoveryCode />
        <Button component={Link} to="/" replace size="md">
          {t('backups.restore.open')}
        </Button>
      </PublicPage>
    );
  }

  return (
    <PublicPage title={t('backups.recover.title')} description={t('backups.recover.hint')}>
      <form {...form.formProps}>
        <Stack gap="sm">
          <PhoneInput
            label={t('auth.phone')}
            required
            strict
            autoFocus
            autoComplete="username"
            {...form.getInputProps('username')}
          />
          <TextInput
            label={t('backups.code.title')}
            required
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
            placeholder="XXXX-XXXX-XXXX-XXXX-XXXX"
            {...form.getInputProps('code')}
          />
          <NewPasswordInput label={t('backups.recover.newPassword')} {...form.getInputProps('newPassword')} />
          <Button type="submit" size="md" mt={4} loading={form.isPending}>
            {t('backups.recover.submit')}
          </Button>
        </Stack>
      </form>
      <Anchor component={Link} to="/auth" ta="center">
        {t('backups.recover.back')}
      </Anchor>
    </PublicPage>
  );
}
