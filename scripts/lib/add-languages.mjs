// Trunk's last step: puts each language beside the page, and lists them in it. English is inside the app.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const site = process.env.TRUNK_STAGING_DIR ?? "dist";
const folders = readdirSync("locales", { withFileTypes: true }).filter((entry) => entry.isDirectory() && entry.name !== "en");

mkdirSync(join(site, "languages"), { recursive: true });
const paths = folders.map(({ name }) => {
  const messages = readFileSync(`target/languages/${name}.ftl`);
  // Hosts compress .txt, and do not know .ftl.
  const path = `languages/${name}.${createHash("sha256").update(messages).digest("hex").slice(0, 16)}.txt`;
  writeFileSync(join(site, path), messages);
  return path;
});

const page = join(site, "index.html");
writeFileSync(page, readFileSync(page, "utf8").replace('id="languages" content=""', `id="languages" content="${paths.join(" ")}"`));
