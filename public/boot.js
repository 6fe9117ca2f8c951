// What must work even when the wasm does not: the failure screen, and the offline cache.
"use strict";

(() => {
  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** @param {() => void} action */
  function whenParsed(action) {
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", action);
    else action();
  }

  let hasStarted = false;
  let hasFailed = false;

  /** @param {string} cause */
  function fail(cause) {
    if (hasFailed) return;
    hasFailed = true;
    whenParsed(() => {
      element("failure-cause").textContent = cause;
      element("failure").hidden = false;
      element("loader").hidden = false;
      element("loading").hidden = true;
      document.getElementById("app")?.remove();
      element("failure").querySelector("h1")?.focus();
      // The app can no longer answer the tabs or the Back button itself.
      addEventListener("hashchange", () => location.reload());
    });
  }

  /** @param {unknown} error */
  function failOnOurError(error) {
    const stack = error instanceof Error ? (error.stack ?? "") : "";
    if (error instanceof WebAssembly.CompileError) {
      fail("The app’s code could not be read. It may have arrived damaged, or this browser may lack WebAssembly SIMD.");
    } else if (hasStarted ? stack.includes("wasm") : !stack.includes("-extension:")) {
      fail(`The app ${hasStarted ? "stopped with an error" : "could not be loaded"}: ${String(error)}`);
    }
  }

  if (typeof WebAssembly !== "object") {
    fail("This browser has no WebAssembly, or has it switched off. Bittersweet needs it.");
  } else {
    addEventListener("unhandledrejection", (event) => failOnOurError(event.reason));
    addEventListener(
      "error",
      (event) => {
        const isOurScript = event.target instanceof HTMLScriptElement && event.target.type === "module";
        if (isOurScript) fail("The app could not be loaded. Check your connection.");
        else if (event.error) failOnOurError(event.error);
      },
      true,
    );
  }

  addEventListener("bittersweet-panic", (event) => {
    fail(`The app hit a fault of its own: ${/** @type {CustomEvent<string>} */ (event).detail}`);
  });

  addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest("[data-reload]")) location.reload();
  });

  // Caching waits for the start, so that it never competes with the first download.
  addEventListener("TrunkApplicationStarted", async () => {
    hasStarted = true;
    element("loader").hidden = !hasFailed;
    if (!document.querySelector("meta[name=release]")) return;
    try {
      const workers = navigator.serviceWorker;
      let wasCached = workers.controller !== null;
      workers.addEventListener("controllerchange", () => {
        element("update").hidden = !wasCached;
        wasCached = true;
      });
      const registration = await workers.register("service-worker.js", { updateViaCache: "none" });
      await registration.update();
    } catch {
      // Offline, on plain HTTP, or with storage blocked: the app runs without a fresh cache.
    }
  });
})();
