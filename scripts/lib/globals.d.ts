/** Written in front of the service worker by make-site.mjs: the release's id, and each file's integrity hash. */
declare const RELEASE: { id: string; files: Record<string, string> };

/** What wasm-bindgen's `worker.js` defines. */
declare function wasm_bindgen(options: { module_or_path: Response }): Promise<unknown>;

/** The part of what `language.js` defines that `load.js` uses. */
declare const bittersweetLanguages: { isSettled: boolean; path(): string };
