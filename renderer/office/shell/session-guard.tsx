import { Button, Container, PasswordInput, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation } from 'react-router';
import { api } from '#common/api.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { Loading, QueryState } from '#office/components/lists/query-state.tsx';
import { refreshEverything } from '#office/lib/query-client.ts';
import {
  forgetSession,
  goToPairing,
  SessionContext,
  sessionQuery,
  useOptionalSession,
  useSession,
} from '#office/lib/session.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';

export function SessionProvider({ children }: { children: ReactNode }) {
  const session = useQuery(sessionQuery);
  if (session.data === undefined) {
    return (
      <Container component="main" size="xs" pt="30vh">
        <QueryState query={session}>{() => null}</QueryState>
      </Container>
    );
  }
  return <SessionContext value={session.data}>{children}</SessionContext>;
}

export function RequireSession({ children }: { children: ReactNode }) {
  const session = useOptionalSession();
  const { pathname, search } = useLocation();
  const [userId] = useState(session?.user.id);
  if (!session) return <Navigate to="/auth" replace state={{ path: pathname + search, userId }} />;
  if (session.user.role === 'driver') return <GoToDriverApp />;
  return (
    <>
      {children}
      {session.hasEnded === 'signed-out' && <SignInAgain />}
      {session.hasEnded === 'not-paired' && <PairAgain />}
    </>
  );
}

function GoToDriverApp() {
  useEffect(() => window.location.replace('/mobile'), []);
  return <Loading />;
}

/** Lies over a form whose session ended in mid-typing. Only the same user can take that typing up again. */
function SignInAgain() {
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

/** Likewise, on a device that was revoked. It goes by itself once another tab has paired this browser. */
function PairAgain() {
  const { t } = useTranslation();
  return (
    <Dialog size="sm" title={t('phones.unpaired.title')} onClose={() => void goToPairing()}>
      <Text>{t('phones.unpaired.hint')}</Text>
      <DialogFooter>
        <Button component="a" href="/mobile" target="_blank" data-autofocus>
          {t('phones.unpaired.pair')}
        </Button>
      </DialogFooter>
    </Dialog>
  );
}
