/**
 * The service worker. It caches the app's own files and shows Tonight's notification. Other origins pass it by.
 * A page names its assets by their content, so whichever page is served, old and new files cannot mix.
 */
declare const self: ServiceWorkerGlobalScope;
declare const BUILT_RELEASE: { page: string; files: string[]; engine: string };

const { scope } = self.registration;
const PREFIX = `tiltclock ${scope} `;
const CACHE = PREFIX + BUILT_RELEASE.page;
const PAGE_TIMEOUT_MS = 3000;

async function cachedAsset(url: string): Promise<Response> {
  const response = (await caches.match(url, { ignoreVary: true })) ?? (await fetch(url));
  if (response.ok) await keep(url, response.clone()).catch(() => undefined); // a full disk must not stop the page
  return response;
}

async function keep(url: string, response: Response): Promise<void> {
  const cache = await caches.open(CACHE);
  if (!(await cache.match(url, { ignoreVary: true }))) await cache.put(url, response);
}

const isEngine = (file: string) => file.startsWith(BUILT_RELEASE.engine);

async function keepAll(files: string[]): Promise<void> {
  for (const file of files) {
    const response = (await caches.match(file, { ignoreVary: true })) ?? (await fetch(file));
    if (!response.ok) throw new Error(`${file}: HTTP ${response.status}`);
    await keep(file, response);
  }
}

/** All of the release or, if one file fails, none of it. The engine is cached only once it has been used. */
async function install(): Promise<void> {
  await keepAll([...BUILT_RELEASE.files.filter((file) => !isEngine(file)), "icon.svg"]);
  await self.skipWaiting();
}

/** The release before this one stays, for tabs that still run it. */
async function activate(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/**
 * The newest page if the network has it promptly, or else the one whose files are all here. A browser refuses a page that
 * came by way of a redirect, so one is handed on for it to follow.
 */
async function page(url: string): Promise<Response> {
  const options = { cache: "no-cache", redirect: "manual" } as const;
  const fresh = await fetch(url, { ...options, signal: AbortSignal.timeout(PAGE_TIMEOUT_MS) }).catch(() => null);
  if (fresh?.ok || fresh?.type === "opaqueredirect") return fresh;
  const kept = await caches.match(BUILT_RELEASE.page, { ignoreVary: true });
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return kept ? new Response(kept.body, { headers }) : fetch(url, options);
}

/** A tap on a notification goes to the tab that asked for it or, if that has closed, to a new one. */
async function open({ tab, url }: { tab: string; url: string }): Promise<void> {
  const client = (await self.clients.get(tab)) as WindowClient | undefined;
  client?.postMessage("tapped");
  await (client?.focus() ?? self.clients.openWindow(url));
}

self.addEventListener("message", (event) => {
  if (event.data === "keep the engine") return event.waitUntil(keepAll(BUILT_RELEASE.files.filter(isEngine)));
  const { title, options, url } = event.data as { title: string; options: NotificationOptions; url: string };
  const data = { tab: (event.source as Client).id, url };
  event.waitUntil(self.registration.showNotification(title, { ...options, data }));
});
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data as Parameters<typeof open>[0]));
});
self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  if (url.startsWith(`${scope}assets/`) || url === `${scope}icon.svg`) event.respondWith(cachedAsset(url));
  else if (event.request.mode === "navigate" && [scope, `${scope}index.html`].includes(url))
    event.respondWith(page(event.request.url));
});

export {};
