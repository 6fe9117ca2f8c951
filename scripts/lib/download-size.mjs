import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

export const DOWNLOAD_BUDGET = 1_100_000;

/**
 * The files that a first visit fetches before the bar can be played.
 * @param {string} folder
 */
export const firstFiles = (folder) => readdirSync(folder).filter((name) => /^(index\.html|icon\.svg|manifest\..*|app-.*)$/.test(name));

/**
 * Their size, each gzipped at level 9.
 * @param {string} folder
 */
export const downloadSize = (folder) => firstFiles(folder).reduce((sum, name) => sum + gzipSync(readFileSync(join(folder, name)), { level: 9 }).length, 0);
