import { PasswordInput, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import { FormDialog } from '../components/dialogs/form-dialog.tsx';
import { refreshEverything } from '../lib/query-client.ts';
import { forgetSession, useSession } from '../lib/session.ts';
import { useApiForm } from '../lib/use-api-form.ts';

/** Lies over a form whose session ended in mid-typing. Only the same user can take that typing up again. */
export function SignInAgain() {
  const { t } = useTranslation();
  const { name, username } = useSession().user;
  const form = useApiForm({
    initialValues: { password: '' },
    validate: ({ password }) => ({ password: !password && t('validation.required') }),
    send: (_body, _request, { password }) =>
      api.post('/api/login', { body: { username, password } }).then(refreshEverything),
    success: { title: t('auth.loggedIn.title'), message: t('auth.loggedIn.message') },
    failure: t('auth.loginFailed'),
  });

  return (
    <FormDialog
      // Leaving gives up the typing underneath, so it always asks first.
      form={{ ...form, isDirty: () => true }}
      size="sm"
      title={t('auth.ended.title')}
      submitLabel={t('auth.signIn')}
      onClose={forgetSession}
    >
      <Text>{t('auth.ended.hint', { name })}</Text>
      <PasswordInput
        label={t('auth.password')}
        autoComplete="current-password"
        data-autofocus
        visibilityToggleButtonProps={{ 'aria-label': t('auth.showTyping') }}
        {...form.getInputProps('password')}
      />
    </FormDialog>
  );
}
