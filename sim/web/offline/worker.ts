// The service worker. It keeps each version of the site in a cache of its own, wholly or not at all.
// All that a page loads has its digest in its name, so no page can be given another version's file.

declare const self: ServiceWorkerGlobalScope;
declare const SITE: { version: string; script: string; files: Record<string, string> };

const PREFIX = `pocket-garden ${self.registration.scope} `;
const CACHE = PREFIX + SITE.version;
const KEPT = 2; // a page of the version before may still be loading

async function download(name: string, options: RequestInit): Promise<[string, Response]> {
  const response = await fetch(name, options);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  // A new response, since a browser refuses a stored page that a host has redirected to.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return [name, new Response(await response.blob(), { headers })];
}

async function install(): Promise<void> {
  // The page has just fetched most of these, and they never change. But it may have been given half of one.
  const files = Object.entries(SITE.files).map(([name, integrity]) =>
    download(name, { cache: "force-cache", integrity }).catch(() =>
      download(name, { cache: "reload", integrity }),
    ),
  );
  // Some hosts add to a page, so it has no digest. It must name this version's script.
  const [page, ...others] = await Promise.all([download("index.html", { cache: "no-cache" }), ...files]);
  if (!(await page[1].clone().text()).includes(SITE.script)) throw new Error("the site is being updated");
  await caches.delete(CACHE); // after a step back to an old version, this makes it the newest again
  const cache = await caches.open(CACHE);
  await Promise.all([page, ...others].map(([name, response]) => cache.put(name, response)));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const oldestFirst = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(oldestFirst.slice(0, 1 - KEPT).map((name) => caches.delete(name)));
}

async function answer(request: Request): Promise<Response> {
  const name = new URL(request.url).pathname.slice(new URL(self.registration.scope).pathname.length);
  const isPage = name === "" || name === "index.html";
  const own = await caches.match(isPage ? "index.html" : name, { cacheName: CACHE });
  return own ?? (await caches.match(request)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export type {};
