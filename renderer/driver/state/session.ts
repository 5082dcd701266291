import { t } from 'i18next';
import type { Driver } from '#shared/schemas/platform/users.ts';
import { ApiError } from '#common/api-error.ts';
import { api } from '#common/api.ts';
import { recall, remember } from '../device/remember.ts';
import { phone, showStoredWork } from './phone.ts';
import { showToast } from './toast.ts';

const SIGN_IN_TIMEOUT_MS = 20_000;
const withTimeout = () => ({ signal: AbortSignal.timeout(SIGN_IN_TIMEOUT_MS) });

/** Held here as well as stored, because a full phone cannot store it and would take the session up again. */
let mustEndSession = false;

function setMustEndSession(must: boolean) {
  mustEndSession = must;
  remember('mustEndSession', must || null);
}

function switchTo(driver: Driver | null, sessionExpired = false) {
  remember('driver', driver);
  phone.update({ driver, sessionExpired, day: undefined, stops: [], unsent: [], syncProblem: null });
  void showStoredWork();
}

export async function signIn(username: string, password: string) {
  const user = await api.post('/api/auth/login', { body: { username, password }, ...withTimeout() });
  setMustEndSession(false);
  if (user.role !== 'driver') return location.assign('/');
  switchTo(user);
  showToast('success', t('auth.loggedIn.title'), t('auth.loggedIn.message'));
}

/** Works with no signal: the phone forgets the driver now, and the session ends when the server is next in reach. */
export async function signOut() {
  switchTo(null);
  setMustEndSession(true);
  showToast('success', t('auth.loggedOut.title'), t('auth.loggedOut.message'));
  await endSession().catch((error: unknown) => {
    if (error instanceof ApiError && error.status > 0) showToast('danger', t('auth.logoutFailed'), error.message);
  });
}

async function endSession() {
  await api.post('/api/logout', withTimeout());
  setMustEndSession(false);
}

export const sessionExpired = () => switchTo(null, true);

/** With nobody signed in here: ends a session left behind, or takes up one begun on the office's sign-in page. */
export async function settleSession() {
  try {
    if (mustEndSession || recall('mustEndSession')) return await endSession();
    const user = await api.get('/api/user', withTimeout());
    if (user.role === 'driver' && !phone.get().driver) switchTo(user);
  } catch {
    // No session, or no server: the sign-in form stays.
  }
}
