import { phone } from '../state/phone.ts';
import { route } from '../state/route.ts';
import { createStore } from '../state/store.ts';

export const offlineCopy = createStore({ isReady: false });

/** Installs the service worker that holds the app, and moves to a new version when that interrupts nothing. */
export function keepAppOffline() {
  // Missing over plain HTTP.
  if (!('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  let runsFromWorker = Boolean(serviceWorker.controller);
  let isOutdated = false;

  function reloadIfIdle() {
    const { driver, isSyncing } = phone.get();
    if (isOutdated && driver && !isSyncing && !route.get().screen) location.reload();
  }

  serviceWorker.addEventListener('controllerchange', () => {
    isOutdated = runsFromWorker;
    runsFromWorker = true;
    reloadIfIdle();
  });
  phone.subscribe(reloadIfIdle);

  // Either can fail for want of a signal, and is tried again when the app next comes to the front.
  const install = () =>
    serviceWorker
      .register('/mobile/service-worker.js', { scope: '/mobile' })
      .then((registration) => registration.update())
      .catch(() => undefined);
  void install();
  document.addEventListener('visibilitychange', () => document.hidden || void install());
  void serviceWorker.ready.then(() => offlineCopy.update({ isReady: true }));
  void navigator.storage?.persist?.();
}
