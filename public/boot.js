// What must work when nothing else does: the loading screen's look, and the failure screen.
// It is inside the page and written in ES5, so that a tight sandbox or an old browser can still say what is wrong.
(function () {
  "use strict";

  /** @param {string} id */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  var hasFailed = false;

  /**
   * @param {string} cause The end of the id of a paragraph in index.html.
   * @param {string} [detail]
   */
  function fail(cause, detail) {
    if (hasFailed) return;
    hasFailed = true;
    var app = document.getElementById("app");
    if (app) app.hidden = true;
    element("failure-detail").textContent = detail || "";
    element("with-slash").setAttribute("href", location.href.replace(/($|[?#])/, "/$1"));
    element("cause-" + cause).hidden = element("failure").hidden = element("loader").hidden = false;
    element("loading").hidden = true;
    element("failure-title").focus();
    // The app can no longer answer the Back button itself.
    addEventListener("hashchange", function () {
      location.reload();
    });
  }

  function isDark() {
    var choice = null;
    try {
      choice = localStorage.getItem("bittersweet.theme");
    } catch (blocked) {
      // The device's own setting will do.
    }
    return choice === "dark" || (choice !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
  }

  /**
   * Chrome 109 brought MathML, and Firefox 121 `:has()`. The size property stands for Safari 17, since Safari 16 has
   * WebAssembly SIMD but may compute wrongly with it (WebKit bug 258302).
   */
  function isNewEnough() {
    var simd = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
    var hasStyles = "MathMLElement" in window && CSS.supports("selector(:has(a))") && CSS.supports("contain-intrinsic-size: 1px");
    return hasStyles && WebAssembly.validate(new Uint8Array(simd));
  }

  document.documentElement.setAttribute("data-theme", isDark() ? "dark" : "light");
  var route = /^#(?:\/|%2F)?([a-z]+)/i.exec(location.hash);
  var wanted = (route && document.querySelector("[data-route=" + route[1].toLowerCase() + "]")) || document.querySelector("[data-route]");
  [].forEach.call(document.querySelectorAll("[data-route]"), function (/** @type {HTMLElement} */ picture) {
    picture.hidden = picture !== wanted;
  });
  [].forEach.call(document.querySelectorAll("[data-reload]"), function (/** @type {HTMLElement} */ button) {
    button.onclick = function () {
      location.reload();
    };
  });
  addEventListener("bittersweet-failure", function (event) {
    var failure = /** @type {CustomEvent<string[]>} */ (event).detail;
    fail(failure[0], failure[1]);
  });

  if (typeof WebAssembly !== "object") fail("no-wasm");
  else if (!isNewEnough()) fail("old");
  else if (location.protocol === "file:") fail("file");
})();
