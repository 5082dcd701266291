// Holds the app itself, so that it opens with no signal. It never touches /api: the outbox does the sending.
import { clientsClaim } from 'workbox-core';
import { createHandlerBoundToURL, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

declare const self: { __WB_MANIFEST: PrecacheEntry[]; skipWaiting(): Promise<void> };

precacheAndRoute(self.__WB_MANIFEST);
registerRoute(
  new NavigationRoute(createHandlerBoundToURL('/mobile/index.html'), { allowlist: [/^\/mobile\/?(\?|$)/] }),
);

// The app is one script, so a page that is open needs nothing more from the version being replaced.
void self.skipWaiting();
clientsClaim();
