// The bundler puts this in place of `fetch` in the generated loader of the lazy parts, which tells no cause of a failure.

/**
 * The cause for each file whose last try failed, oldest first.
 * @type {Map<string, string>}
 */
const failures = new Map();
Object.assign(globalThis, { bittersweetParts: { failure: () => [...failures.values()].pop() } });

/** @param {URL} address */
export async function fetch({ href }) {
  failures.delete(href);
  const response = await bittersweetFiles.fetch(href).catch((error) => void failures.set(href, error.message));
  // Not every host knows the type, and the browser compiles a stream of no other.
  return new Response(response?.body, { headers: { "content-type": "application/wasm" } });
}
