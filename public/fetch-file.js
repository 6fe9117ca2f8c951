// Fetches one of the app's own files, whole and undamaged, or says why not. ES5, as boot.js is.
(function () {
  "use strict";

  /** In milliseconds: when no download has moved for this long, they have stalled. */
  var STALL = 10000;
  /** What hosts answer for a file that they lack. Others send their front page. */
  var GONE = [403, 404, 410];

  /** Each file's name and checksum, which a release has. */
  var checksums = /** @type {HTMLMetaElement} */ (document.getElementById("checksums")).content.split(" ");
  var lastNews = 0;
  /**
   * Downloads that have begun before the app has asked for them.
   * @type {Record<string, Promise<Response> | undefined>}
   */
  var early = {};

  /**
   * Reads a body to its end, and gives its FNV-1a checksum and its first byte.
   * @param {ReadableStreamDefaultReader<Uint8Array>} reader
   * @param {(bytes: number) => void} onProgress
   */
  function readAll(reader, onProgress) {
    var body = { checksum: 0x811c9dc5, first: 0, length: 0 };
    /** @returns {Promise<typeof body>} */
    function readOn() {
      return reader.read().then(function (part) {
        lastNews = performance.now();
        if (part.done) return body;
        var bytes = part.value;
        var checksum = body.checksum;
        for (var at = 0; at < bytes.length; at++) checksum = Math.imul(checksum ^ bytes[at], 0x01000193);
        body = { checksum: checksum >>> 0, first: body.length ? body.first : bytes[0], length: body.length + bytes.length };
        onProgress(body.length);
        return readOn();
      });
    }
    return readOn();
  }

  /**
   * @param {string} address
   * @param {RequestCache} cache
   * @param {((bytes: number) => void) | undefined} onProgress
   * @returns {Promise<Response | string>} A string is the cause of a failure.
   */
  function attempt(address, cache, onProgress) {
    var control = new AbortController();
    var began = performance.now();
    var watch = setInterval(function () {
      if (!onProgress && performance.now() - Math.max(began, lastNews) > STALL) control.abort();
    }, 1000);
    /**
     * @param {Response} response
     * @returns {Promise<Response | string> | string}
     */
    function check(response) {
      if (!response.ok) return (GONE.indexOf(response.status) < 0 ? "" : "gone ") + response.status;
      var copy = /** @type {ReadableStream<Uint8Array>} */ (response.clone().body);
      return readAll(copy.getReader(), onProgress || function () {}).then(function (body) {
        var listed = checksums.indexOf(address.replace(/.*\//, ""));
        if (String.fromCharCode(body.first) === "<") return "gone";
        return listed < 0 || checksums[listed + 1] === body.checksum.toString(36) ? response : "damaged";
      });
    }
    return fetch(address, { cache: cache, signal: control.signal })
      .then(check)
      .catch(function () {
        return control.signal.aborted ? "stalled" : "unreachable";
      })
      .finally(function () {
        clearInterval(watch);
      });
  }

  /**
   * It fails with an error whose message is `unreachable`, `stalled`, `damaged`, an HTTP status, or begins `gone`.
   * @param {string} address
   * @param {(bytes: number) => void} [onProgress] A reader who sees the progress decides when it has stalled.
   * @returns {Promise<Response>}
   */
  function fetchFile(address, onProgress) {
    var begun = early[address];
    delete early[address];
    if (begun) return begun;
    return attempt(address, "default", onProgress)
      .then(function (outcome) {
        // The browser's cache may have kept a bad answer for good.
        return typeof outcome === "string" && outcome !== "stalled" ? attempt(address, "reload", onProgress) : outcome;
      })
      .then(function (outcome) {
        if (typeof outcome === "string") throw new Error(outcome);
        return outcome;
      });
  }

  /** @param {string} address */
  function prefetch(address) {
    var download = fetchFile(address);
    early[address] = download;
    download.catch(function () {
      delete early[address];
    });
  }

  Object(window).bittersweetFiles = { fetch: fetchFile, prefetch: prefetch };
})();
