import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** What the design aims at. */
export const DOWNLOAD_BUDGET = 750_000;
/** The app is over its budget. A test keeps it from growing past this unnoticed. */
export const DOWNLOAD_CEILING = 1_250_000;

/** What a first visit fetches before the bar can be played. */
export const FIRST_PARTS = {
  "The page, with its styles and loaders": /^index\.html$/,
  "The app's wasm": /^app-.*\.wasm$/,
  "Its JavaScript glue": /^app-.*\.js$/,
  "Icon and manifest": /^(icon\.svg|manifest\..*)$/,
};

export const LATER_PARTS = {
  "The worker": /^worker-\w+\/./,
  Japanese: /^languages\/ja\./,
  Spanish: /^languages\/es\./,
};

/**
 * @param {string} folder
 * @param {RegExp} pattern
 */
const matching = (folder, pattern) => readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => pattern.test(path));

/** @param {string} folder */
export const firstFiles = (folder) => Object.values(FIRST_PARTS).flatMap((pattern) => matching(folder, pattern));

/**
 * Each file is gzipped at level 9.
 * @param {string} folder
 * @param {RegExp} pattern
 */
export const gzippedSize = (folder, pattern) => matching(folder, pattern).reduce((sum, path) => sum + gzipSync(readFileSync(join(folder, path)), { level: 9 }).length, 0);

/** @param {string} folder */
export const downloadSize = (folder) => Object.values(FIRST_PARTS).reduce((sum, pattern) => sum + gzippedSize(folder, pattern), 0);
