// Turns Trunk's output into a release. Usage: node finish-site.mjs FOLDER
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const folder = process.argv[2];
/** @param {string} path */
const read = (path) => readFileSync(join(folder, path));
/** @param {string | Buffer} content */
const sha256 = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;
const files = () => readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => statSync(join(folder, path)).isFile()).sort();

let page = read("index.html").toString();
/**
 * @param {string} text
 * @param {string} replacement
 */
function replaceInPage(text, replacement) {
  if (!page.includes(text)) throw new Error(`index.html lacks ${text}`);
  page = page.replaceAll(text, () => replacement);
}

const serviceWorker = readFileSync(new URL("../../public/service-worker.js", import.meta.url), "utf8");
const id = files().reduce((hash, path) => hash.update(read(path)), createHash("sha256").update(serviceWorker)).digest("hex").slice(0, 16);

// Trunk gives the worker's files no hash, so a cache could pair them with another release's page.
const workerFiles = files().filter((path) => path.startsWith("worker"));
mkdirSync(join(folder, `worker-${id}`));
for (const path of workerFiles) renameSync(join(folder, path), join(folder, `worker-${id}`, path));

// Inside the page, the styles compress together and the first paint waits for no other file.
const sheets = [...page.matchAll(/<link rel="stylesheet" href="\.\/([\w-]+\.css)"[^>]*>/g)];
const styles = sheets.map(([, path]) => read(path).toString()).join("");
sheets.forEach(([link, path], index) => {
  replaceInPage(link, index === 0 ? `<style>${styles}</style>` : "");
  rmSync(join(folder, path));
});

// A server tells only the compressed length, and the loader counts the bytes that come out.
const wasm = files().find((path) => /^app-.*\.wasm$/.test(path)) ?? "";
replaceInPage('id="app-files"', `id="app-files" data-size="${read(wasm).length}"`);

const loaders = [...page.matchAll(/<script(?: type="module")?>([^]*?)<\/script>/g)].map(([, code]) => `'${sha256(code)}'`);
const policy = [
  "default-src 'none'",
  `script-src 'self' 'wasm-unsafe-eval' ${loaders.join(" ")}`,
  `style-src '${sha256(styles)}'`,
  ...["img", "connect", "worker", "manifest"].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");
const charset = '<meta charset="utf-8">';
replaceInPage("./worker_loader.js", `./worker-${id}/worker_loader.js`);
replaceInPage(charset, `${charset}<meta http-equiv="Content-Security-Policy" content="${policy}"><meta name="release" content="${id}">`);
writeFileSync(join(folder, "index.html"), page);

// Hosts add to pages and recompress images, so only code and messages are held to their hashes.
const hashes = Object.fromEntries(files().map((path) => [path, /\.(js|wasm|txt)$/.test(path) ? sha256(read(path)) : ""]));
writeFileSync(join(folder, "service-worker.js"), `const RELEASE = ${JSON.stringify({ id, files: hashes })};\n${serviceWorker}`);
