// Serves one version of the page from the browser's cache. It never sees the user's data, which no request carries.
import { addPlugins, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
import { isolationHeaders } from './isolation.ts';

/** TypeScript's types of a service worker cannot be loaded beside those of the page. */
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: { includeUncontrolled: boolean }): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: 'activate' | 'message',
    listener: (event: { waitUntil(work: Promise<void>): void }) => void,
  ): void;
};

/** Many hosts cannot send the headers that allow threads. */
async function isolate({ response }: { response: Response }): Promise<Response> {
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(isolationHeaders)) headers.set(name, value);
  return new Response(response.body, { status: response.status, headers });
}

/** Another tab would still need the files of the version that it started with. */
async function takeOverIfAlone(): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1) await self.skipWaiting();
}

addPlugins([{ handlerWillRespond: isolate }]);
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./], cleanURLs: false });
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(takeOverIfAlone()));
