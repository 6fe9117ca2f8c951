// Fetches and starts the app, with real progress, and then keeps it for use offline.

/** In milliseconds: the wait after which the reader is offered a way out. */
const PATIENCE = 8000;
/** In milliseconds: the wait for a language, after which the app may start without it. */
const LANGUAGE_PATIENCE = 4000;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const { module: moduleAddress = "", wasm: wasmAddress = "", size } = element("app-files").dataset;
const hasFailed = () => !element("failure").hidden;

/**
 * @param {string} cause
 * @param {unknown} error
 */
const fail = (cause, error) => dispatchEvent(new CustomEvent("bittersweet-failure", { detail: [cause, String(error)] }));

class ServerError extends Error {}

/** @param {Response} response */
async function showProgress(response) {
  const bar = /** @type {HTMLProgressElement} */ (element("progress"));
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  for (let received = 0, part = await reader.read(); size && !part.done; part = await reader.read()) {
    received += part.value.length;
    bar.value = received / Number(size);
  }
  // The page's own part may still be to come.
  bar.removeAttribute("value");
}

/**
 * @param {string} address
 * @param {RequestCache} cache
 */
async function download(address, cache) {
  const response = await fetch(address, { cache });
  if (!response.ok) throw new ServerError(`${response.status} for ${address}`);
  return response;
}

const language = new Promise((resolve) => {
  addEventListener("bittersweet-language", resolve);
  setTimeout(resolve, bittersweetLanguages.isSettled ? 0 : LANGUAGE_PATIENCE);
});

/** @param {boolean} isFresh Past the browser's cache, which may have kept a damaged copy for good. */
async function start(isFresh) {
  // A page imports each address only once. The download beside it mends the cache, and tells a server's error.
  const importAfresh = () => download(moduleAddress, "reload").then((copy) => copy.blob()).then(() => import(`${moduleAddress}?fresh=${Date.now()}`));
  const wasm = download(wasmAddress, isFresh ? "reload" : "default");
  wasm.then((response) => showProgress(response.clone())).catch(() => {});
  const [app, response] = await Promise.all([isFresh ? importAfresh() : import(moduleAddress), wasm, language]);
  return app.default({ module_or_path: response });
}

/** @param {unknown} error */
function causeOf(error) {
  if (window.origin === "null") return "sandbox";
  if (!/(\/|\.html?)$/.test(location.pathname)) return "slash";
  if (error instanceof ServerError) return "server";
  return error instanceof WebAssembly.CompileError || error instanceof SyntaxError ? "damaged" : "network";
}

/**
 * Browsers and extensions inject scripts of their own, whose errors are none of ours.
 * @param {unknown} error
 */
function failIfOurs(error) {
  if (error instanceof Error && error.stack?.includes(/app-\w+/.exec(moduleAddress)?.[0] ?? moduleAddress)) fail("fault", error);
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
  const registration = await workers.register("service-worker.js", { updateViaCache: "none" });
  await registration.update();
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
  const wasm = await start(false).catch((error) => (hasFailed() ? Promise.reject(error) : start(true)));
  dispatchEvent(new CustomEvent("TrunkApplicationStarted", { detail: { wasm } }));
}

addEventListener("error", (event) => failIfOurs(event.error));
addEventListener("unhandledrejection", (event) => failIfOurs(event.reason));
if (!hasFailed()) load().catch((error) => fail(causeOf(error), error));
