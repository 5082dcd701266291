import { queryOptions } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { can, type Permission } from '#shared/permissions.ts';
import type { CompanyRecord } from '#shared/schemas/platform/settings.ts';
import type { User } from '#shared/schemas/platform/users.ts';
import { ApiError } from '#common/api-error.ts';
import { api } from '#common/api.ts';
import { queryClient, sessionKey } from './query-client.ts';
import { hasUnsavedTyping } from './unsaved-typing.ts';

type Session = {
  user: User;
  company: CompanyRecord;
  /** The server no longer knows it, but it stays on screen because a form holds unsaved typing. */
  hasEnded?: 'signed-out' | 'not-paired';
};

export const SessionContext = createContext<Session | null>(null);

/** An unpaired device cannot load even the sign-in page's script, so nothing more is drawn while the browser leaves. */
export function goToPairing() {
  location.replace('/mobile');
  return new Promise<never>(() => {});
}

export const sessionQuery = queryOptions({
  queryKey: sessionKey,
  queryFn: async (): Promise<Session | null> => {
    try {
      const user = await api.get('/api/user');
      return { user, company: await api.get('/api/company') };
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 401)) throw error;
      const last = queryClient.getQueryData<Session | null>(sessionKey);
      const hasEnded = error.code === 'not_paired' ? 'not-paired' : 'signed-out';
      if (last && hasUnsavedTyping()) return { ...last, hasEnded };
      return hasEnded === 'not-paired' ? goToPairing() : null;
    }
  },
});

/** Call after signing in. What the last user saw must not flash before the next one. */
export async function loadNewSession() {
  queryClient.removeQueries({ type: 'inactive' });
  await queryClient.refetchQueries({ queryKey: sessionKey });
}

export const forgetSession = () => void queryClient.setQueryData(sessionKey, null);

/** Null when nobody is signed in, which only a public page can meet. */
export const useOptionalSession = () => use(SessionContext);

export function useSession() {
  const session = useOptionalSession();
  if (!session) throw new Error('useSession needs a signed-in user');
  return session;
}

export function useCan() {
  const session = useOptionalSession();
  return (permission: Permission) => session !== null && can(session.user, permission);
}
