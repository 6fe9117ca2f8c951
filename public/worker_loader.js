// Starts a worker. A rejected promise would not reach the page, and an error does.
/* global wasm_bindgen */
"use strict";

importScripts("worker.js");
wasm_bindgen({ module_or_path: "worker_bg.wasm" }).catch(reportError);
