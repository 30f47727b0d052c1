import { cleanupOutdatedCaches, precacheAndRoute } from 'workbox-precaching';

/** Every file of this version, filled in by the build. */
declare const SITE_FILES: { url: string; revision: string | null }[];
declare const self: { skipWaiting(): void; clients: { claim(): Promise<void> } };

precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();

// The first visit is served from here at once, so that its later screens open offline too.
addEventListener('activate', () => self.clients.claim());
addEventListener('message', ({ data }) => data?.type === 'SKIP_WAITING' && self.skipWaiting());
