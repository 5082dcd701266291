// Holds the app itself, so that it opens with no signal. It never touches /api: the outbox does the sending.
import { clientsClaim } from 'workbox-core';
import { createHandlerBoundToURL, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

interface InstallEvent {
  addRoutes?(
    rules: {
      condition: { urlPattern?: string; requestDestination?: RequestDestination };
      source: 'network' | 'cache';
    }[],
  ): Promise<void>;
}

declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install', listener: (event: InstallEvent) => void): void;
  addEventListener(type: 'message', listener: (event: MessageEvent) => void): void;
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
