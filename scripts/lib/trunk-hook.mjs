// The last step of a build by Trunk.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { addLanguages } from "./languages.mjs";

const site = process.env.TRUNK_STAGING_DIR ?? "dist";
const page = join(site, "index.html");
writeFileSync(page, addLanguages(site, readFileSync(page, "utf8")));
