// A plain file server on loopback, with no fallback routes: what the site may expect of any host.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

/** @typedef {(path: string, response: import("node:http").ServerResponse, body: Buffer) => unknown} Send */

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/**
 * Serves `folder` under the path `base`. Port 0 takes any free one.
 * @param {string} folder
 * @param {{ port?: number, base?: string, send?: Send }} [options] A test gives `send` to watch or spoil the answers.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function serve(folder, { port = 0, base = "/", send = (_, response, body) => response.end(body) } = {}) {
  const server = createServer(async (request, response) => {
    try {
      const path = decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname);
      if (!path.startsWith(base)) throw new Error("outside the site");
      const file = join(folder, normalize(`/${path.slice(base.length)}`), path.endsWith("/") ? "index.html" : "");
      const body = await readFile(file);
      response.setHeader("content-type", TYPES[extname(file)] ?? "application/octet-stream").setHeader("cache-control", "no-cache");
      send(path, response, body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await new Promise((resolve, reject) => server.once("error", reject).listen(port, "127.0.0.1", () => resolve(null)));
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${address.port}${base}`, close: () => server.close().closeAllConnections() };
}
