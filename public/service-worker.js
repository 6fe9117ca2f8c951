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

/** Stores nothing unless every file is of this release, so that a half-finished upload is never kept. */
async function install() {
  const downloads = (await filesToKeep()).map(async ([path, integrity]) => {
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
  await worker.skipWaiting();
}

/** An open page may still need its own release's workers, so older ones stay until no other page is open. */
async function dropOlderReleases() {
  if ((await worker.clients.matchAll()).length > 1) return;
  // Caches are listed oldest first, and a later one may be a release that is being installed.
  const names = await releases();
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(cacheName) - 1)).map((name) => caches.delete(name)));
}

/** @param {string} address */
async function fetchAndKeep(address) {
  const response = await fetch(address, { integrity: RELEASE.files[address.slice(scope.length)] });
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

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  if (event.request.mode === "navigate") event.waitUntil(dropOlderReleases());
  event.respondWith(respond(event.request, address === scope ? "index.html" : address));
});
