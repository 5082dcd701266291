import { Button, PasswordInput, Stack, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation } from 'react-router';
import { loginInput } from '#shared/schemas/platform/auth.ts';
import { api } from '#common/api.ts';
import { PublicPage } from '#office/components/pages/public-page.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { loadNewSession, useOptionalSession } from '#office/lib/session.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { useSetupStatus } from './use-setup-status.ts';

export default function SignInPage() {
  const { t } = useTranslation();
  const session = useOptionalSession();
  const setup = useSetupStatus();
  const { state: leftPage, search } = useLocation();

  const form = useApiForm({
    schema: loginInput,
    initialValues: { username: '', password: '' },
    send: (body) => api.post('/api/login', { body }).then(loadNewSession),
    success: { title: t('auth.loggedIn.title'), message: t('auth.loggedIn.message') },
    failure: t('auth.loginFailed'),
  });

  if (session) {
    // The page that someone was signed out of is theirs alone to come back to.
    const isTheirs = (leftPage?.userId ?? session.user.id) === session.user.id;
    return <Navigate to={(isTheirs && leftPage?.path) || '/'} replace state={{ isAfterSignIn: true }} />;
  }
  if (setup.data?.needed) return <Navigate to={{ pathname: '/setup', search }} replace />;

  return (
    <PublicPage title={t('auth.signIn')} description={t('auth.signInHint')}>
      <form {...form.formProps}>
        <Stack>
          <TextInput
            label={t('auth.phone')}
            type="tel"
            size="md"
            autoComplete="username"
            placeholder="(555) 123-4567"
            autoFocus
            required
            withAsterisk={false}
            {...form.getInputProps('username')}
          />
          <PasswordInput
            label={t('auth.password')}
            size="md"
            autoComplete="current-password"
            required
            withAsterisk={false}
            visibilityToggleButtonProps={{ 'aria-label': t('auth.showTyping') }}
            {...form.getInputProps('password')}
          />
          <Button type="submit" size="md" mt={4} disabled={form.isPending}>
            {form.isPending ? t('auth.signingIn') : t('auth.signIn')}
          </Button>
        </Stack>
      </form>
      <Slot name="signIn.footer" />
    </PublicPage>
  );
}
