// Holds the app itself, so that it opens with no signal, and shows alerts. It never touches /api: the outbox does the sending.
import { clientsClaim } from 'workbox-core';
import { createHandlerBoundToURL, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import type { Alert } from '#shared/schemas/dispatch/alerts.ts';

interface InstallEvent {
  addRoutes?(
    rules: {
      condition: { urlPattern?: string; requestDestination?: RequestDestination };
      source: 'network' | 'cache';
    }[],
  ): Promise<void>;
}

type LastingEvent = { waitUntil(work: Promise<unknown>): void };
type AppWindow = { focus(): Promise<unknown> };

declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { matchAll(): Promise<AppWindow[]>; openWindow(url: string): Promise<unknown> };
  __WB_MANIFEST: PrecacheEntry[];
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install', listener: (event: InstallEvent) => void): void;
  addEventListener(type: 'message', listener: (event: MessageEvent) => void): void;
  addEventListener(type: 'push', listener: (event: LastingEvent & { data: { json(): Alert } }) => void): void;
  addEventListener(
    type: 'notificationclick',
    listener: (event: LastingEvent & { notification: Notification }) => void,
  ): void;
};

precacheAndRoute(self.__WB_MANIFEST);
registerRoute(
  new NavigationRoute(createHandlerBoundToURL('/mobile/index.html'), { allowlist: [/^\/mobile\/?(\?|$)/] }),
);

// In Chrome, a request that wakes this worker while it is being replaced holds the new one back for up to five minutes.
// So all that a loaded page asks for goes around it, even the icon, which Chrome fetches whenever the address changes.
self.addEventListener('install', (event) => {
  void event.addRoutes?.([
    { condition: { urlPattern: '/api/*' }, source: 'network' },
    { condition: { requestDestination: 'image' }, source: 'cache' },
    { condition: { requestDestination: 'manifest' }, source: 'network' },
  ]);
});

// The page picks the moment: taking over deletes the old script, which a page that is still loading needs.
self.addEventListener('message', ({ data }) => {
  if (data === 'take-over') void self.skipWaiting();
});
clientsClaim();

// Always shown, even over the open app: an iPhone withdraws the permission after a push that shows nothing.
self.addEventListener('push', (event) => {
  const { title, body } = event.data.json();
  // Each alert names all that is unseen, so it replaces the one before.
  const options = { body, icon: '/mobile/icon-192.png', tag: 'stops', renotify: true };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(self.clients.matchAll().then(([app]) => app?.focus() ?? self.clients.openWindow('/mobile')));
});
