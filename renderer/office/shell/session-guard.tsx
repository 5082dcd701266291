import { Container } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { Loading, QueryState } from '../components/lists/query-state.tsx';
import { SessionContext, sessionQuery, useOptionalSession } from '../lib/session.ts';
import { SignInAgain } from './sign-in-again.tsx';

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
  if (!session) return <Navigate to="/auth" replace state={pathname + search} />;
  if (session.user.role === 'driver') return <GoToDriverApp />;
  return (
    <>
      {children}
      {session.hasEnded && <SignInAgain />}
    </>
  );
}

function GoToDriverApp() {
  useEffect(() => window.location.replace('/mobile'), []);
  return <Loading />;
}
