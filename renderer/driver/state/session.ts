import { t } from 'i18next';
import { can, drives } from '#shared/permissions.ts';
import type { Driver, User } from '#shared/schemas/platform/users.ts';
import { ApiError } from '#common/api-error.ts';
import { api, newIdempotencyKey } from '#common/api.ts';
import { recall, remember } from '../device/remember.ts';
import { listEntries } from '../outbox/entries.ts';
import { isUnsent } from '../outbox/records.ts';
import { checkPairing, mustPair, pairing, setPairingStatus } from './pairing.ts';
import { database, phone, showStoredWork } from './phone.ts';
import { openScreen, route } from './route.ts';
import { showToast } from './toast.ts';

const SIGN_IN_TIMEOUT_MS = 20_000;
const withTimeout = () => ({ signal: AbortSignal.timeout(SIGN_IN_TIMEOUT_MS) });

/** Held here as well as stored, because a full phone cannot store it and would take the session up again. */
let mustEndSession = false;

/** The office's link to the yard count, which lets in a desk user who has no stops. */
let cameToCount = route.get().screen === 'count';

function setMustEndSession(must: boolean) {
  mustEndSession = must;
  remember('mustEndSession', must || null);
}

function switchTo(driver: Driver | null, sessionExpired = false) {
  remember('driver', driver);
  phone.update({
    driver,
    sessionExpired,
    day: undefined,
    stops: [],
    yardLoads: [],
    unsent: [],
    subjectWork: [],
    syncProblem: null,
  });
  void showStoredWork();
  if (!driver || !cameToCount) return;
  cameToCount = false;
  openScreen('count');
}

/** Someone who no longer drives can still send what they left on this phone. */
async function belongsHere(user: User) {
  if (drives(user) || (cameToCount && can(user, 'jobs.work'))) return true;
  return (await listEntries(database, user).catch(() => [])).some(isUnsent);
}

async function enter(user: User) {
  setMustEndSession(false);
  if (!(await belongsHere(user))) return location.assign('/');
  switchTo(user);
  showToast('success', t('auth.loggedIn.title'), t('auth.loggedIn.message'));
}

export async function signIn(username: string, password: string) {
  await enter(await api.post('/api/auth/login', { body: { username, password }, ...withTimeout() }));
}

/** Kept until a reply arrives, even if the app is closed: with it, the server takes the same code again. */
let pairingAttempt = recall<string>('pairingAttempt');

export async function pairWithCode(code: string) {
  pairingAttempt ??= newIdempotencyKey();
  remember('pairingAttempt', pairingAttempt);
  const user = await api.post('/api/pairing', { body: { code, attempt: pairingAttempt }, ...withTimeout() });
  pairingAttempt = null;
  remember('pairingAttempt', null);

  await enter(user);
  setPairingStatus({ isRequired: pairing.get().status?.isRequired ?? true, isPaired: true });
  pairing.update({ linkCode: null });
}

/** Works with no signal: the phone forgets the driver now, and the session ends when the server is next in reach. */
export async function signOut() {
  cameToCount = false;
  switchTo(null);
  pairing.update({ linkCode: null });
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

/** The server has turned this phone away, for want of a session or of a pairing. */
export function sessionExpired() {
  switchTo(null, true);
  void checkPairing();
}

/** With nobody signed in here: ends a session left behind, or takes up one begun on the office's sign-in page. */
export async function settleSession() {
  try {
    if (mustPair(pairing.get().status)) await checkPairing();
    if (mustPair(pairing.get().status)) return;
    if (mustEndSession || recall('mustEndSession')) return await endSession();

    const user = await api.get('/api/user', withTimeout());
    const isDriver = await belongsHere(user);
    const { status, linkCode } = pairing.get();
    if (phone.get().driver || linkCode) return;
    if (isDriver) switchTo(user);
    // The icon on an owner's paired phone opens this page, and they want the office.
    else if (status?.isPaired) location.assign('/');
  } catch (error) {
    // Otherwise there is no session, or no server, and the sign-in form stays.
    if (error instanceof ApiError && error.code === 'not_paired') await checkPairing();
  }
}
