import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Puts each language in the site, and returns the page with their list. English is inside the app.
 * @param {string} site
 * @param {string} page
 */
export function addLanguages(site, page) {
  const folders = readdirSync("locales", { withFileTypes: true }).filter((entry) => entry.isDirectory() && entry.name !== "en");
  mkdirSync(join(site, "languages"), { recursive: true });
  const paths = folders.map(({ name }) => {
    const messages = readFileSync(`target/languages/${name}.ftl`);
    // Hosts compress .txt, and do not know .ftl.
    const path = `languages/${name}.${createHash("sha256").update(messages).digest("hex").slice(0, 16)}.txt`;
    writeFileSync(join(site, path), messages);
    return path;
  });
  return page.replace('id="languages" content=""', `id="languages" content="${paths.join(" ")}"`);
}
