// The bundler puts this in place of `fetch` in the generated loader of the lazy parts, which tells no cause of a failure.

/** @type {Set<string>} */
const asked = new Set();
/**
 * The status of each file whose last try failed, oldest first. It is 0 for one that got no answer.
 * @type {Map<string, number>}
 */
const failures = new Map();
Object.assign(globalThis, { bittersweetParts: { failure: () => [...failures.values()].pop() } });

/** @param {URL} address */
export async function fetch({ href }) {
  // A file is asked for again only after a failure, and the browser's cache may have kept a damaged copy for good.
  const cache = asked.has(href) ? "reload" : "default";
  asked.add(href);
  failures.delete(href);
  const response = await globalThis.fetch(href, { cache }).catch(() => Response.error());
  if (!response.ok) failures.set(href, response.status);
  // Not every host knows the type, and the browser compiles a stream of no other.
  return new Response(response.ok ? response.body : null, { headers: { "content-type": "application/wasm" } });
}
