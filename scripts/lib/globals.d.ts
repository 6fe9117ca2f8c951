/** Written in front of the service worker by make-site.mjs: the release's id, and each file's integrity hash. */
declare const RELEASE: { id: string; files: Record<string, string> };

/** What wasm-bindgen's `worker.js` defines. */
declare function wasm_bindgen(options: { module_or_path: Promise<Response> }): Promise<unknown>;

/** What `fetch-file.js` defines. */
declare const bittersweetFiles: { fetch(address: string, onProgress?: (bytes: number) => void): Promise<Response>; prefetch(address: string): void };

/** The part of what `language.js` defines that `load.js` uses. */
declare const bittersweetLanguages: { isSettled: boolean; path(): string };
