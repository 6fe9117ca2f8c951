import { minify } from "terser";

/**
 * Minifies wasm-bindgen's module, which Trunk's minifier cannot parse. It also numbers the imports, whose random
 * suffixes cost 4 KB after gzip. The names keep their length, so no size in the wasm changes.
 * @param {string} script
 * @param {Buffer} wasm
 */
export async function shrinkApp(script, wasm) {
  /** @type {Map<string, string[]>} */
  const suffixes = new Map();
  /** @param {string} text */
  const numbered = (text) =>
    text.replace(/(__wbg_\w+?_)([0-9a-f]{16})/g, (_, stem, suffix) => {
      const known = suffixes.get(stem) ?? [];
      if (!known.includes(suffix)) suffixes.set(stem, [...known, suffix]);
      return stem + String(suffixes.get(stem)?.indexOf(suffix)).padStart(16, "0");
    });
  const { code = "" } = await minify(numbered(script), { module: true });
  return [Buffer.from(code), Buffer.from(numbered(wasm.toString("latin1")), "latin1")];
}
