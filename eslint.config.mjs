import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  // These also hold functions that run in the page.
  { files: ["tests/e2e/**", "benches/**", "scripts/lib/download-size.mjs"], languageOptions: { globals: globals.browser } },
  // What ships is held to the browsers in package.json.
  { files: ["public/*.js"], plugins: { compat }, rules: { "compat/compat": "error" }, settings: { lintAllEsApis: true }, languageOptions: { ecmaVersion: 2022 } },
  // They must parse in a browser that is too old for the rest.
  { files: ["public/boot.js", "public/fetch-file.js", "public/language.js"], languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { ...globals.browser, Uint8Array: "readonly", bittersweetFiles: "readonly" } }, rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] } },
  { files: ["public/load.js", "public/fetch-part.js"], languageOptions: { globals: { ...globals.browser, bittersweetFiles: "readonly", bittersweetLanguages: "readonly" } } },
  { files: ["public/worker_loader.js"], languageOptions: { sourceType: "script", globals: globals.worker } },
  { files: ["public/service-worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
];
