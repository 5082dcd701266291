import { phone } from '../state/phone.ts';
import { route } from '../state/route.ts';
import { createState } from '../state/store.ts';

export const offlineCopy = createState({ isReady: false });

/** Installs the service worker that holds the app, and moves to a new version when that interrupts nothing. */
export function keepAppOffline() {
  // Missing over plain HTTP.
  if (!('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  let runsFromWorker = Boolean(serviceWorker.controller);
  let isOutdated = false;

  function reloadIfIdle() {
    const { driver, isSyncing } = phone.get();
    // Hidden may mean that the camera is open, and busy that a photo is not stored yet.
    const isAtWork = route.get().screen || document.hidden || document.querySelector('[aria-busy="true"]');
    if (isOutdated && driver && !isSyncing && !isAtWork) location.reload();
  }

  serviceWorker.addEventListener('controllerchange', () => {
    isOutdated = runsFromWorker;
    runsFromWorker = true;
    reloadIfIdle();
  });

  // This fails for want of a signal, so it is tried again after each sync, when the server is known to be in reach.
  const install = () =>
    serviceWorker
      .register('/mobile/service-worker.js', { scope: '/mobile' })
      .then((registration) => registration.update())
      .catch(() => undefined);
  void install();
  let syncedAt: string | undefined;
  phone.subscribe(() => {
    reloadIfIdle();
    if (phone.get().day?.syncedAt === syncedAt) return;
    syncedAt = phone.get().day?.syncedAt;
    void install();
  });
  void serviceWorker.ready.then(() => offlineCopy.update({ isReady: true }));
  void navigator.storage?.persist?.();
}
