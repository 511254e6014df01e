// The site's service worker. Whatever has a fixed name is asked of the network first, so a new release shows at once.

import site from "build:offline";

/** The DOM's types have nothing of a service worker. */
interface WorkerEvent extends Event {
  data: string;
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
const OWN = new Set(["", ...site.shared, ...Object.values(site.byLanguage).flat()]);

const on = (type: string, handle: (event: WorkerEvent) => void): void =>
  addEventListener(type, handle as EventListener);

async function keep(language: string): Promise<void> {
  const cache = await caches.open(CACHE);
  // The folder's own address gives the English pages, and English stands in for words that do not load.
  const english = site.byLanguage.en?.filter((name) => !name.startsWith("docs-")) ?? [];
  for (const name of [...site.shared, ...english, ...(site.byLanguage[language] ?? [])]) {
    const request = new Request(name, { cache: name.includes(site.release) ? "default" : "no-cache" });
    if (!(await cache.match(name))) await cache.add(request);
  }
  // The last release serves until this one is whole.
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
}

async function respond(request: Request, name: string): Promise<Response> {
  const kept = (): Promise<Response | undefined> => caches.match(name || "index.html");
  if (name.includes(site.release)) return (await kept()) ?? fetch(request);
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), late]);
  return answer && answer.status < 500 ? answer : ((await kept()) ?? fresh);
}

on("install", (event) => event.waitUntil(skipWaiting()));
on("activate", (event) => event.waitUntil(clients.claim()));
on("message", (event) => event.waitUntil(keep(event.data)));
on("fetch", (event) => {
  const { url, method } = event.request;
  const name = url.slice(FOLDER.length).replace(/[?#].*/, "");
  if (method === "GET" && url.startsWith(FOLDER) && OWN.has(name)) event.respondWith(respond(event.request, name));
});
