import { t } from 'i18next';
import { api } from '#common/api.ts';
import type { Driver, User } from '#shared/schemas/users.ts';
import { recall, remember } from '../device/remember.ts';
import { phone, showStoredWork } from './phone.ts';
import { showToast } from './toast.ts';

const SIGN_IN_TIMEOUT_MS = 20_000;

function switchTo(driver: Driver | null, sessionExpired = false) {
  remember('driver', driver);
  phone.update({ driver, sessionExpired, day: undefined, stops: [], unsent: [], syncProblem: null });
  void showStoredWork();
}

export async function signIn(username: string, password: string) {
  const signal = AbortSignal.timeout(SIGN_IN_TIMEOUT_MS);
  const user = await api.post<User>('/api/auth/login', { username, password }, { signal });
  remember('mustEndSession', null);
  if (user.role !== 'driver') return location.assign('/');
  switchTo(user);
  showToast('success', t('auth.loggedIn.title'), t('auth.loggedIn.message'));
}

/** Works with no signal: the phone forgets the driver now, and the session ends when the server is next in reach. */
export async function signOut() {
  remember('mustEndSession', true);
  switchTo(null);
  showToast('success', t('auth.loggedOut.title'), t('auth.loggedOut.message'));
  await settleSession();
}

export const sessionExpired = () => switchTo(null, true);

/** With nobody signed in here: ends a session left behind, or takes up one begun on the office's sign-in page. */
export async function settleSession() {
  const options = { signal: AbortSignal.timeout(SIGN_IN_TIMEOUT_MS) };
  try {
    if (recall('mustEndSession')) {
      await api.post('/api/logout', undefined, options);
      remember('mustEndSession', null);
      return;
    }
    const user = await api.get<User>('/api/user', {}, options);
    if (user.role === 'driver' && !phone.get().driver) switchTo(user);
  } catch {
    // No session, or no server: the sign-in form stays.
  }
}
