{
  // Starts the program that the worker is named for. It is one block, so that a copy that was cut short is an error and not a silence.
  /* global wasm_bindgen */
  importScripts(`${self.name}.js`);
  // A rejected promise would not reach the page, and an error does.
  wasm_bindgen({ module_or_path: fetch(`${self.name}_bg.wasm`) }).catch(reportError);
}
