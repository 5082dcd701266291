import { HOUR_MS } from '#shared/values/durations.ts';
import { phone } from './phone.ts';
import { route } from './route.ts';
import { createState } from './store.ts';
import { heldKeys } from './syncing.ts';

export const offlineCopy = createState({ isReady: false });

/** Installs the service worker that holds the app, and moves to a new version when that interrupts nothing. */
export function keepAppOffline() {
  // Missing over plain HTTP.
  if (!('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  let runsFromWorker = Boolean(serviceWorker.controller);
  let isOutdated = false;
  let registration: ServiceWorkerRegistration | undefined;

  function upgradeIfIdle() {
    const { driver, isSyncing } = phone.get();
    // Hidden may mean that the camera is open, and busy that a photo is not stored yet. A customer signs in a dialog.
    const isAtWork =
      route.get().screen || document.hidden || document.querySelector('[aria-busy="true"], dialog[open]');
    if (!driver || isSyncing || isAtWork || heldKeys.size > 0) return;
    if (isOutdated) location.reload();
    else registration?.waiting?.postMessage('take-over', []);
  }

  serviceWorker.addEventListener('controllerchange', () => {
    isOutdated = runsFromWorker;
    runsFromWorker = true;
    upgradeIfIdle();
  });

  let checkedAtMs = 0;
  async function install() {
    try {
      checkedAtMs = Date.now();
      registration = await serviceWorker.register('/mobile/service-worker.js', { scope: '/mobile' });
      await registration.update();
      registration.installing?.addEventListener('statechange', upgradeIfIdle);
    } catch {
      // For want of a signal. It is tried again after the next sync, when the server is known to be in reach.
      checkedAtMs = 0;
    }
    upgradeIfIdle();
  }

  void install();
  let syncedAt: string | undefined;
  phone.subscribe(() => {
    upgradeIfIdle();
    // The server may be away for its upgrade.
    if (phone.get().syncProblem) checkedAtMs = 0;
    if (phone.get().day?.syncedAt === syncedAt) return;
    syncedAt = phone.get().day?.syncedAt;
    // Asking costs as much mobile data as a sync does.
    if (Math.abs(Date.now() - checkedAtMs) > HOUR_MS) void install();
  });
  // After the closed screen has left the page.
  route.subscribe(() => setTimeout(upgradeIfIdle));
  void serviceWorker.ready.then(() => offlineCopy.update({ isReady: true }));
  void navigator.storage?.persist?.();
}
