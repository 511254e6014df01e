// The site's service worker. It answers only when the network does not, and only with files of one whole release.

import site from "build:offline";

/** The DOM's types have nothing of a service worker. */
interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare function skipWaiting(): Promise<void>;
declare const clients: { claim(): Promise<void> };

/** A school's network may connect, and then hang. */
const PATIENCE_MS = 4000;
const FOLDER = new URL(".", location.href).href;
const FAMILY = `castling-lab ${FOLDER} `;
const CACHE = FAMILY + site.release;
/** A file with a hash in its name never changes. */
const HASHED = /\.[0-9a-f]{8}\./;
/** Many hosts serve `learn.html` as `learn`. */
const PAGES = new Set(["", ...site.pages, ...site.pages.map((name) => name.replace(/\.html$/, ""))]);

const on = (type: string, handle: (event: WorkerEvent) => void): void =>
  addEventListener(type, handle as EventListener);

/** `undefined` for a page of the host's own that has the name of one of ours. */
async function releaseOf(page: Response): Promise<string | undefined> {
  return /"Castling Lab (\w+)"/.exec(await page.clone().text())?.[1];
}

const mayKeep = (response: Response): boolean => !response.headers.get("cache-control")?.includes("no-store");

async function keepPage(cache: Cache, name: string): Promise<void> {
  const response = await fetch(FOLDER + name, { cache: "no-cache" });
  const release = await releaseOf(response);
  if (response.status >= 500 || (release && release !== site.release)) throw new Error(`${name} is not ready`);
  if (!release || !mayKeep(response)) return;
  // A navigation cannot be answered with a response that was redirected, so the redirect is kept by itself.
  if (response.redirected) await cache.put(FOLDER + name, Response.redirect(response.url));
  await cache.put(response.url, new Response(response.body, response));
}

async function keepFile(cache: Cache, name: string, integrity: string): Promise<void> {
  const response = await fetch(name, { integrity, cache: HASHED.test(name) ? "default" : "no-cache" });
  if (mayKeep(response)) await cache.put(name, response);
}

/** If this fails, the browser drops the worker, and the last release serves on. */
async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const [name, integrity] of Object.entries(site.files)) {
    // The site works with the host's own icon or licence.
    await keepFile(cache, name, integrity).catch((error) => /\.(svg|txt)$/.test(name) || Promise.reject(error));
  }
  for (const name of ["", ...site.pages]) await keepPage(cache, name);
  await skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  await clients.claim();
}

async function respond(request: Request, name: string): Promise<Response> {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(FOLDER + name);
  if (!kept || HASHED.test(name)) return kept ?? fetch(request);
  const fresh = fetch(request, { cache: "no-cache" }).then(async (response) => {
    if (PAGES.has(name) && response.ok && !(await releaseOf(response))) await cache.delete(FOLDER + name);
    return response.status < 500 ? response : kept;
  });
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}

on("install", (event) => event.waitUntil(install()));
on("activate", (event) => event.waitUntil(activate()));
on("fetch", (event) => {
  const { url, method } = event.request;
  // No address of ours has a query, so one that does is the host's.
  const name = url.slice(FOLDER.length).replace(/#.*/, "");
  const isOurs = url.startsWith(FOLDER) && (PAGES.has(name) || Object.hasOwn(site.files, name));
  if (method === "GET" && isOurs) event.respondWith(respond(event.request, name));
});
