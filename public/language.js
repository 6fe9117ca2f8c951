// Fetches a language's messages, for the app and for the screens that show without it. ES5, as boot.js is.
(function () {
  "use strict";

  /** @type {Record<string, string>} */
  var paths = { en: "" };
  /** @type {Record<string, string>} */
  var fetched = { en: "" };
  var list = /** @type {HTMLMetaElement} */ (document.getElementById("languages"));
  (list.content.match(/\S+/g) || []).forEach(function (path) {
    paths[path.split(/[/.]/)[1]] = path;
  });

  /** @param {string | null} tag As in `es-MX`. */
  function find(tag) {
    var plain = String(tag).toLowerCase().replace("_", "-");
    var exact = Object.keys(paths).filter(function (code) {
      return code.toLowerCase() === plain;
    });
    var near = Object.keys(paths).filter(function (code) {
      return code.toLowerCase().split("-")[0] === plain.split("-")[0];
    });
    return exact[0] || near[0];
  }

  function ofBrowser() {
    return (navigator.languages || [navigator.language]).map(find).filter(Boolean)[0] || "en";
  }

  /**
   * The language with the reader's region, if the browser names one for it: `es-MX` writes numbers unlike `es`.
   * @param {string} code
   */
  function withRegion(code) {
    var tags = (navigator.languages || [navigator.language]).filter(function (tag) {
      return find(tag) === code;
    });
    // Some browsers add a suffix that Intl refuses, as in `en-US@posix`.
    return (/^[a-z]{2,3}(-[a-z]{4})?-([a-z]{2}|\d{3})\b/i.exec(tags[0]) || [code])[0];
  }

  function remembered() {
    try {
      return localStorage.getItem("bittersweet.language");
    } catch (blocked) {
      return null;
    }
  }

  /**
   * @param {string} code
   * @param {(messages: string | undefined, cause: string) => void} done
   */
  function fetch(code, done) {
    if (code in fetched) return done(fetched[code], "");
    bittersweetFiles
      .fetch(paths[code])
      .then(function (response) {
        return response.text();
      })
      .then(
        function (messages) {
          fetched[code] = messages;
          done(messages, "");
        },
        function (error) {
          done(undefined, error.message);
        }
      );
  }

  /** @param {string} code One that has been fetched. */
  function show(code) {
    document.documentElement.lang = code;
    [].forEach.call(document.querySelectorAll("[data-message]"), function (/** @type {HTMLElement} */ element) {
      var message = new RegExp("^" + element.dataset.message + " = (.*)", "m").exec(fetched[code]);
      var property = element instanceof HTMLMetaElement ? "content" : "textContent";
      element.dataset.english = element.dataset.english || Object(element)[property];
      Object(element)[property] = message ? message[1] : element.dataset.english;
    });
  }

  // The app reads the link with more care, and has the last word.
  var wanted = find((/(?:[?&;]|%26|%3F)lang(?:=|%3D)([\w-]+)/i.exec(location.href) || [])[1]) || find(remembered()) || ofBrowser();
  var languages = {
    ofBrowser: ofBrowser,
    withRegion: withRegion,
    fetch: fetch,
    show: function (/** @type {string} */ code) {
      wanted = code;
      show(code);
    },
    /** Where the file of the language on the screen is. */
    path: function () {
      return paths[document.documentElement.lang];
    },
    /** The first language has come, or has failed to. */
    isSettled: false,
  };
  fetch(wanted, function (messages) {
    // By now the app may have asked for another.
    if (messages && fetched[wanted] === messages) show(wanted);
    languages.isSettled = true;
    dispatchEvent(new CustomEvent("bittersweet-language"));
  });
  Object(window).bittersweetLanguages = languages;
})();
