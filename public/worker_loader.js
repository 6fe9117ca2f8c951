{
  // Starts the program that the worker is named for. It is one block, so that a copy that was cut short is an error and not a silence.
  /* global wasm_bindgen */
  const query = location.search; // The page adds one to get past its cache.
  importScripts(`${self.name}.js${query}`);
  // A rejected promise would not reach the page. An error does, and so does the server's status.
  fetch(`${self.name}_bg.wasm${query}`)
    .then((response) => (response.ok ? wasm_bindgen({ module_or_path: response }) : postMessage(response.status)))
    .catch(reportError);
}
