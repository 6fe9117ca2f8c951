import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/**
 * In gzipped bytes: the most that a first visit may fetch before it shows the page.
 * @type {Record<string, number>}
 */
export const DOWNLOAD_BUDGETS = { bar: 600_000, bag: 850_000, race: 850_000 };

/**
 * Each file of `dist` is gzipped at level 9.
 * @param {Iterable<string>} paths
 */
export const gzippedSize = (paths) => [...paths].reduce((sum, path) => sum + gzipSync(readFileSync(join("dist", path)), { level: 9 }).length, 0);

/**
 * The files that a first visit asks for before the page is there. Workers, which start later, are left out.
 * @param {import("@playwright/test").Page} page
 * @param {string} site
 * @param {string} route
 */
export async function firstFiles(page, site, route) {
  await page.addInitScript(() => addEventListener("bittersweet-first-page", () => performance.mark("first-page")));
  await page.goto(`${site}#/${route}`);
  await page.waitForSelector(".share", { state: "attached" });
  const addresses = await page.evaluate(() => {
    const [{ startTime }] = performance.getEntriesByName("first-page");
    return performance.getEntriesByType("resource").filter((entry) => entry.startTime <= startTime).map(({ name }) => name);
  });
  // A browser may fetch these two for itself.
  return new Set(["index.html", "icon.svg", "manifest.webmanifest", ...addresses.map((address) => address.slice(site.length))]);
}
