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
    // Hidden may mean that the camera is open, and busy that a photo is not stored yet.
    const isAtWork = route.get().screen || document.hidden || document.querySelector('[aria-busy="true"]');
    if (!driver || isSyncing || isAtWork || heldKeys.size > 0) return;
    if (isOutdated) location.reload();
    else registration?.waiting?.postMessage('take-over', []);
  }

  serviceWorker.addEventListener('controllerchange', () => {
    isOutdated = runsFromWorker;
    runsFromWorker = true;
    upgradeIfIdle();
  });

  async function install() {
    try {
      registration = await serviceWorker.register('/mobile/service-worker.js', { scope: '/mobile' });
      await registration.update();
      registration.installing?.addEventListener('statechange', upgradeIfIdle);
    } catch {
      // For want of a signal. It is tried again after each sync, when the server is known to be in reach.
    }
    upgradeIfIdle();
  }

  void install();
  let syncedAt: string | undefined;
  phone.subscribe(() => {
    upgradeIfIdle();
    if (phone.get().day?.syncedAt === syncedAt) return;
    syncedAt = phone.get().day?.syncedAt;
    void install();
  });
  // After the closed screen has left the page.
  route.subscribe(() => setTimeout(upgradeIfIdle));
  void serviceWorker.ready.then(() => offlineCopy.update({ isReady: true }));
  void navigator.storage?.persist?.();
}
