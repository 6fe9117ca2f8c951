// Makes a release from index.html and the bound wasm. Usage: node make-site.mjs BOUND_FOLDER LICENCES SITE_FOLDER
// Trunk cannot split a wasm file, so this follows the page's `data-trunk` links in its place.
import { buildSync, transformSync } from "esbuild";
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { withOrderAsNames } from "./function-order.mjs";
import { addLanguages } from "./languages.mjs";

const GZIP_WINDOW = 32_768;

const [bound, licences, site] = process.argv.slice(2);
/** @param {string} path */
const read = (path) => readFileSync(join(site, path));
/** @param {string | Buffer} content */
const sha256 = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;
/** @param {string} folder */
const filesIn = (folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => statSync(join(folder, path)).isFile()).sort();

let page = readFileSync("index.html", "utf8").replace(/^ +/gm, "");
/**
 * @param {string} text
 * @param {string} replacement
 */
function replaceInPage(text, replacement) {
  if (!page.includes(text)) throw new Error(`index.html lacks ${text}`);
  page = page.replaceAll(text, () => replacement);
}

/**
 * @param {string} rel
 * @returns {Record<string, string>[]}
 */
const links = (rel) =>
  [...page.matchAll(new RegExp(`<link data-trunk rel="${rel}"[^>]*>`, "g"))].map(([tag]) => ({
    ...Object.fromEntries([...tag.matchAll(/([\w-]+)="(.*?)"/g)].map(([, name, value]) => [name, value])),
    tag,
  }));

rmSync(site, { recursive: true, force: true });
for (const program of ["app", "worker"]) mkdirSync(join(site, program), { recursive: true });

const shrinkings = links("rust").flatMap((link) => {
  const files = filesIn(bound).filter((path) => path.endsWith(".wasm") && link["data-bin"] === (path.startsWith("app") ? "app" : basename(path, "_bg.wasm")));
  return files.map((path) => ({ path, level: `-O${link["data-wasm-opt"]}`, flags: link["data-wasm-opt-params"].split(" ") }));
}).values();
const shrink = async () => {
  for (const { path, level, flags } of shrinkings) {
    const file = join(site, path);
    await promisify(execFile)("wasm-opt", [join(bound, path), "-o", file, level, ...flags]);
    if (path.startsWith("app") && statSync(file).size > GZIP_WINDOW) {
      writeFileSync(file, withOrderAsNames(read(path)));
      await promisify(execFile)("wasm-opt", [file, "-o", file, ...flags]);
    }
  }
};
await Promise.all(Array.from({ length: availableParallelism() }, shrink));

// The glue and the parts' loader import each other. As one file, a damaged copy of either can be fetched afresh.
buildSync({ entryPoints: [join(bound, "app/app.js")], inject: ["public/fetch-part.js"], bundle: true, minify: true, format: "esm", logOverride: { "duplicate-object-key": "silent" }, outdir: join(site, "app") });
// Each import's name is a word and a hash, which compress badly. A number of the same length compresses well.
const imports = WebAssembly.Module.imports(new WebAssembly.Module(read("app/app_bg.wasm"))).map(({ name }) => name);
/** @param {string} name */
const numbered = (name) => (imports.includes(name) ? String(imports.indexOf(name)).padStart(name.length, "_") : name);
for (const path of ["app/app_bg.wasm", "app/app.js"]) {
  writeFileSync(join(site, path), read(path).toString("latin1").replace(/__wbg_\w+?_[0-9a-f]{16}/g, numbered), "latin1");
}
for (const glue of ["worker/worker.js", "worker/prover.js"]) copyFileSync(join(bound, glue), join(site, glue));

for (const { tag, href } of links("copy-file")) {
  copyFileSync(href, join(site, href.includes("worker") ? "worker" : "", basename(href)));
  replaceInPage(tag, "");
}
for (const { tag, href, type } of links("inline")) {
  // The plain scripts must still parse in a browser that is too old for the app.
  const { code } = transformSync(readFileSync(href), { minify: true, target: type ? "esnext" : "es5" });
  replaceInPage(tag, `<script${type ? ` type="${type}"` : ""}>${code}</script>`);
}

// Inside the page, the styles compress together and the first paint waits for no other file.
const styles = transformSync(links("css").map(({ href }) => readFileSync(href, "utf8")).join(""), { loader: "css", minify: true, target: ["chrome109", "firefox121", "safari17"] }).code;
links("css").forEach(({ tag }, index) => replaceInPage(tag, index === 0 ? `<style>${styles}</style>` : ""));
page = addLanguages(site, page);

/**
 * FNV-1a, as public/fetch-file.js works it out. A page on plain HTTP has no stronger hash to hand.
 * @param {Buffer} bytes
 */
const checksum = (bytes) => (bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5) >>> 0).toString(36);
const checksums = filesIn(site).filter((path) => /\.(js|wasm|txt)$/.test(path)).map((path) => `${basename(path)} ${checksum(read(path))}`);
replaceInPage('id="checksums" content=""', `id="checksums" content="${checksums.join(" ")}"`);

for (const [part, files] of Object.entries(JSON.parse(readFileSync(join(bound, "app/parts.json"), "utf8")))) {
  replaceInPage(`data-part="${part}"`, `data-files="${files.join(" ")}"`);
}

copyFileSync(licences, join(site, "licences.txt"));

// Most chat apps show a link's picture only if its address is a full one.
if (process.env.SITE_URL) replaceInPage("./preview.png", new URL("preview.png", process.env.SITE_URL.replace(/\/?$/, "/")).href);

const serviceWorker = readFileSync("public/service-worker.js", "utf8");
const id = filesIn(site).reduce((hash, path) => hash.update(read(path)), createHash("sha256").update(serviceWorker + page)).digest("hex").slice(0, 16);

// A server tells only the compressed length, and the loader counts the bytes that come out.
const size = read("app/app_bg.wasm").length;
const appFiles = `<meta id="app-files" name="app-files" data-module="./app-${id}/app.js" data-wasm="./app-${id}/app_bg.wasm" data-size="${size}">`;
links("rust").forEach(({ tag }, index) => replaceInPage(tag, index === 0 ? appFiles : ""));

// No cache can then pair a file with another release's.
for (const program of ["app", "worker"]) renameSync(join(site, program), join(site, `${program}-${id}`));

const loaders = [...page.matchAll(/<script(?: type="module")?>([^]*?)<\/script>/g)].map(([, code]) => `'${sha256(code)}'`);
const policy = [
  "default-src 'none'",
  `script-src 'self' 'wasm-unsafe-eval' ${loaders.join(" ")}`,
  `style-src '${sha256(styles)}'`,
  ...["img", "font", "connect", "worker", "manifest"].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");
const charset = '<meta charset="utf-8">';
replaceInPage("./worker_loader.js", `./worker-${id}/worker_loader.js`);
replaceInPage(charset, `${charset}<meta http-equiv="Content-Security-Policy" content="${policy}"><meta name="release" content="${id}">`);
writeFileSync(join(site, "index.html"), page);

// Hosts add to pages and recompress images, so only code and messages are held to their hashes.
const hashes = Object.fromEntries(filesIn(site).filter((path) => path !== "preview.png").map((path) => [path, /\.(js|wasm|txt)$/.test(path) ? sha256(read(path)) : ""]));
writeFileSync(join(site, "service-worker.js"), `const RELEASE = ${JSON.stringify({ id, files: hashes })};\n${serviceWorker}`);
