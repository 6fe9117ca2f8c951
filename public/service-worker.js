// Keeps one whole release for use offline. The build puts `RELEASE` in front of this file.
/* global RELEASE */
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Several copies of the site may share an origin, and so its caches.
const family = `bittersweet ${scope} `;
const cacheName = family + RELEASE.id;

/** @param {string} path */
const languageOf = (path) => /(?:^|\/)languages\/([\w-]+)\.\w+\.txt$/.exec(path)?.[1];

const releases = async () => (await caches.keys()).filter((name) => name.startsWith(family));

/** Every file but the languages that this reader has never used. */
async function filesToKeep() {
  const kept = await Promise.all((await releases()).map(async (name) => (await caches.open(name)).keys()));
  const used = kept.flat().map((request) => languageOf(request.url));
  return Object.entries(RELEASE.files).filter(([path]) => !languageOf(path) || used.includes(languageOf(path)));
}

/**
 * Fetches what the cache lacks. It stores nothing unless every file is of this release, so that a half-finished upload
 * is never kept.
 */
async function fill() {
  const wanted = await filesToKeep();
  const kept = await Promise.all(wanted.map(([path]) => caches.match(path, { cacheName })));
  const downloads = wanted.filter((_, index) => !kept[index]).map(async ([path, integrity]) => {
    // A server can call a damaged copy in the browser's cache unchanged.
    const response = await fetch(path, { cache: "no-cache", integrity }).catch(() => fetch(path, { cache: "reload", integrity }));
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    const body = await response.blob();
    // Some hosts add to a page, so it is checked by its release and not by its hash.
    if (path === "index.html" && !(await body.text()).includes(RELEASE.id)) throw new Error("index.html is of another release");
    return { path, copy: new Response(body, { headers: { "content-type": body.type } }) };
  });
  const files = await Promise.all(downloads);
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(({ path, copy }) => cache.put(path, copy)));
}

/** An open page may still need its own release's workers, so older ones stay until no other page is open. */
async function dropOlderReleases() {
  // The page that is being opened is not listed yet.
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.some((page) => page.url.startsWith(scope))) return;
  // Caches are listed oldest first, and a later one may be a release that is being installed.
  const names = await releases();
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(cacheName) - 1)).map((name) => caches.delete(name)));
}

/** @param {string} address */
async function fetchAndKeep(address) {
  const integrity = RELEASE.files[address.slice(scope.length)];
  const response = await fetch(address, { integrity }).catch(() => null);
  // The page tells a file that has gone from a damaged one, and needs the server's own answer for that.
  if (!response) return fetch(address, { cache: "reload" });
  if (response.ok) await (await caches.open(cacheName)).put(address, response.clone());
  return response;
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function respond(request, path) {
  const kept = (await caches.match(path, { cacheName })) ?? (await caches.match(path));
  return kept ?? (languageOf(path) ? fetchAndKeep(path) : fetch(request));
}

worker.addEventListener("install", (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  // Another app of this origin may have emptied the cache. If the server cannot mend it now, the next visit tries again.
  if (event.request.mode === "navigate") event.waitUntil(Promise.allSettled([dropOlderReleases(), fill()]));
  event.respondWith(respond(event.request, address === scope ? "index.html" : address));
});
