import i18next from 'i18next';
import { HOUR_MS } from '#shared/values/durations.ts';
import { api } from '#common/api.ts';
import { phone } from './phone.ts';
import { createState } from './store.ts';

const ASK_AGAIN_MS = 4 * HOUR_MS;
const TIMEOUT_MS = 20_000;

/** `notOffered` while the office has them switched off. */
export type AlertStatus = 'notOffered' | 'unsupported' | 'blocked' | 'off' | 'on';

export const alerts = createState<{ status: AlertStatus }>({ status: 'notOffered' });

/** An iPhone has it only in an app on the Home Screen. */
const isSupported = () => 'serviceWorker' in navigator && 'PushManager' in globalThis && 'Notification' in globalThis;

const registration = async () => (isSupported() ? navigator.serviceWorker.getRegistration('/mobile') : undefined);

const fromBase64Url = (text: string) =>
  Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (letter) => letter.charCodeAt(0));

async function subscribe({ pushManager }: ServiceWorkerRegistration, publicKey: string) {
  const applicationServerKey = fromBase64Url(publicKey);
  const old = await pushManager.getSubscription();
  // A restore can bring other keys.
  const oldKey = new Uint8Array(old?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (oldKey.join() !== applicationServerKey.join()) await old?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

async function connect(test: boolean): Promise<AlertStatus> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const { publicKey } = await api.get('/api/alerts', { signal });
  if (!publicKey) return 'notOffered';
  if (!isSupported()) return 'unsupported';
  if (Notification.permission !== 'granted') return Notification.permission === 'denied' ? 'blocked' : 'off';
  if (alerts.get().status !== 'on') alerts.update({ status: 'off' });

  const { endpoint = '', keys } = (await subscribe(await navigator.serviceWorker.ready, publicKey)).toJSON();
  const body = { endpoint, keys: { p256dh: keys?.p256dh ?? '', auth: keys?.auth ?? '' }, test };
  await api.post('/api/alerts/subscription', { body, signal });
  return 'on';
}

/** Throws without a signal. */
export const refreshAlerts = async (test = false) => alerts.update({ status: await connect(test) });

/** Call it from a tap: a phone asks for permission only then. */
export async function turnAlertsOn() {
  await Notification.requestPermission();
  await refreshAlerts(true);
}

/** Also with no signal, when the server cannot be told of a sign-out: the next person must not see these stops. */
async function stopAlerts() {
  alerts.update({ status: 'notOffered' });
  ignoreFailure(clearShownAlerts());
  await (await (await registration())?.pushManager.getSubscription())?.unsubscribe();
}

async function clearShownAlerts() {
  for (const shown of (await (await registration())?.getNotifications()) ?? []) shown.close();
}

const ignoreFailure = (work: Promise<unknown>) => void work.catch(() => undefined);

/** Keeps the subscription with whoever is signed in, in their language. */
export function followAlerts() {
  let { driver } = phone.get();
  let asked = { about: '', atMs: 0 };
  let syncedAt: string | undefined;

  phone.subscribe(() => {
    const { driver: current, day } = phone.get();
    if (driver && !current) ignoreFailure(stopAlerts());
    if (driver !== current) asked = { about: '', atMs: 0 };
    driver = current;
    // Just after a sync, the server is known to be in reach.
    if (!day || day.syncedAt === syncedAt) return;
    syncedAt = day.syncedAt;
    if (!document.hidden) ignoreFailure(clearShownAlerts());

    const about = `${day.epoch} ${day.offersAlerts} ${i18next.language}`;
    if (about === asked.about && Date.now() - asked.atMs < ASK_AGAIN_MS) return;
    asked = { about, atMs: Date.now() };
    refreshAlerts().catch(() => (asked = { about: '', atMs: 0 }));
  });
}
