// Fetches and starts the app, with real progress, and then keeps it for use offline.

/** In milliseconds: the wait after which the reader is offered a way out. */
const PATIENCE = 8000;
/** In milliseconds: the wait for a language, after which the app may start without it. */
const LANGUAGE_PATIENCE = 4000;
/** In milliseconds: the shortest and the longest wait before the offline copy is tried again. */
const FIRST_RETRY = 2000;
const LAST_RETRY = 300_000;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const { module: moduleAddress = "", wasm: wasmAddress = "", size } = element("app-files").dataset;
const hasFailed = () => !element("failure").hidden;

/**
 * @param {string} cause
 * @param {unknown} error
 */
const fail = (cause, error) => dispatchEvent(new CustomEvent("bittersweet-failure", { detail: [cause, String(error)] }));

/** @param {number} bytes */
function showProgress(bytes) {
  const bar = /** @type {HTMLProgressElement} */ (element("progress"));
  // After the last byte, the page's own part may still be to come.
  if (bytes < Number(size)) bar.value = bytes / Number(size);
  else bar.removeAttribute("value");
}

const language = new Promise((resolve) => {
  addEventListener("bittersweet-language", resolve);
  setTimeout(resolve, bittersweetLanguages.isSettled ? 0 : LANGUAGE_PATIENCE);
});

/** The first page's files come beside the main module, which could ask for them only once it had started. */
function prefetchFirstPage() {
  const files = element("loading").querySelector("[data-route]:not([hidden])")?.getAttribute("data-files");
  for (const name of files?.split(" ") ?? []) bittersweetFiles.prefetch(new URL(`${name}.wasm`, new URL(wasmAddress, location.href)).href);
}

async function start() {
  // A page imports each address only once. The download before the second try mends the cache, and tells the cause.
  const importAfresh = () => bittersweetFiles.fetch(moduleAddress).then(() => import(`${moduleAddress}?fresh=${Date.now()}`));
  const [app, response] = await Promise.all([import(moduleAddress).catch(importAfresh), bittersweetFiles.fetch(wasmAddress, showProgress), language]);
  return app.default({ module_or_path: response });
}

/** @param {unknown} error */
function causeOf(error) {
  if (window.origin === "null") return "sandbox";
  if (!/(\/|\.html?)$/.test(location.pathname)) return "slash";
  const cause = error instanceof Error ? error.message : "";
  if (/^(gone|\d+$)/.test(cause)) return "server";
  return cause === "damaged" || error instanceof WebAssembly.CompileError || error instanceof SyntaxError ? "damaged" : "network";
}

/**
 * Browsers and extensions inject scripts of their own, whose errors are none of ours.
 * @param {unknown} error
 */
function failIfOurs(error) {
  if (error instanceof Error && error.stack?.includes(/app-\w+/.exec(moduleAddress)?.[0] ?? moduleAddress)) fail("fault", error);
}

/** Whether the offline copy is whole and up to date. */
async function install() {
  const registration = await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
  if (!registration.installing) await registration.update();
  const worker = registration.installing;
  if (worker) await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  return worker ? worker.state !== "redundant" : registration.active !== null;
}

async function keepOffline() {
  const workers = navigator.serviceWorker;
  let wasCached = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    element("update").hidden = !wasCached;
    wasCached = true;
    // A language is kept when it passes through the cache, and on a first visit it came before there was one.
    if (bittersweetLanguages.path()) fetch(bittersweetLanguages.path()).catch(() => {});
  });
  for (let wait = FIRST_RETRY; !(await install().catch(() => false)); wait = Math.min(2 * wait, LAST_RETRY)) {
    await new Promise((resolve) => {
      setTimeout(resolve, wait);
      addEventListener("online", resolve, { once: true });
    });
  }
}

async function load() {
  const patience = setTimeout(() => (element("slow").hidden = false), PATIENCE);
  const giveWay = () => {
    clearTimeout(patience);
    element("loading").replaceChildren();
    element("loader").hidden = !hasFailed();
  };
  addEventListener("bittersweet-first-page", giveWay, { once: true });
  // Caching waits, so that it never competes with the app's own downloads. Offline, on plain HTTP, or with storage
  // blocked, the app runs without a fresh cache.
  if (document.querySelector("meta[name=release]")) addEventListener("bittersweet-all-fetched", () => keepOffline().catch(() => {}));
  const starting = start();
  prefetchFirstPage();
  const wasm = await starting;
  dispatchEvent(new CustomEvent("TrunkApplicationStarted", { detail: { wasm } }));
}

addEventListener("error", (event) => failIfOurs(event.error));
addEventListener("unhandledrejection", (event) => failIfOurs(event.reason));
if (!hasFailed()) load().catch((error) => fail(causeOf(error), error));
