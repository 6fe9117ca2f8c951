// What a visit downloads, and how long it waits on a slow connection.
import { readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { DOWNLOAD_BUDGETS, firstFiles, gzippedSize } from "../scripts/lib/download-size.mjs";
import { serve } from "../scripts/lib/static-server.mjs";
import { judged, median, row, table } from "./harness.mjs";

const BYTES_A_SECOND = 1_600_000 / 8;
const ROUND_TRIP = 150;

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

/** @param {import("./harness.mjs").Bench} bench */
export async function download({ browser, site }) {
  table("Before the page is there", "Files", "Gzipped", "Budget");
  for (const route of ["bar", "gasket", "bag", "race", "learn", "lab", "class"]) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    const files = await firstFiles(page, site, route);
    const size = gzippedSize(files);
    const budget = DOWNLOAD_BUDGETS[route];
    row(route, String(files.size), kilobytes(size), budget ? `≤ ${budget / 1000} KB: ${judged(size <= budget)}` : "");
    await page.close();
  }
  table("In all", "Gzipped");
  const paths = readdirSync("dist", { recursive: true, encoding: "utf8" });
  for (const [name, pattern] of Object.entries({ "The app": /^app-\w+\/./, "The worker": /^worker-\w+\/worker/, "The prover": /^worker-\w+\/prover/, Japanese: /^languages\/ja/, Spanish: /^languages\/es/ })) {
    row(name, kilobytes(gzippedSize(paths.filter((path) => pattern.test(path)))));
  }
}

/**
 * Milliseconds to the first picture, and to the end of a cut that is made as soon as there is a groove.
 * @param {import("./harness.mjs").Page} page
 * @param {string} address
 * @returns {Promise<number[]>}
 */
async function visit(page, address) {
  await page.goto("about:blank");
  await page.goto(address, { waitUntil: "commit" });
  return page.evaluate(async () => {
    /** @param {string} selector */
    async function found(selector) {
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      return /** @type {Element} */ (document.querySelector(selector));
    }
    (await found("[data-cut=x3]")).dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    await found('#bar-position:not([data-value="5,7,6"])');
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return [performance.getEntriesByName("first-contentful-paint")[0].startTime, performance.now()];
  });
}

/** @param {import("./harness.mjs").Bench} bench */
export async function loading({ browser }) {
  /** @type {Map<string, Buffer>} */
  const zipped = new Map();
  let isStalled = false;
  /** @type {import("../scripts/lib/static-server.mjs").Send} */
  const send = (path, response, body) => {
    zipped.set(path, zipped.get(path) ?? gzipSync(body, { level: 9 }));
    return isStalled || response.setHeader("content-encoding", "gzip").end(zipped.get(path));
  };
  const site = await serve("dist", { send });
  /** @type {number[][]} */
  const runs = [];
  // The first round is dropped, since the server spends it compressing.
  for (let round = 0; round < 6; round++) {
    const page = await browser.newPage({ viewport: { width: 390, height: 720 } });
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", { offline: false, latency: ROUND_TRIP, downloadThroughput: BYTES_A_SECOND, uploadThroughput: BYTES_A_SECOND });
    isStalled = false;
    const first = await visit(page, site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    // A visit that waited for any answer would never end.
    isStalled = true;
    runs.push([...first, ...(await visit(page, site.url))]);
    await page.close();
  }
  site.close();
  const [picture, cut, pictureAgain, cutAgain] = [0, 1, 2, 3].map((index) => median(runs.slice(1).map((run) => run[index])) / 1000);
  table(`At 1.6 Mbit/s, with ${ROUND_TRIP} ms a round trip`, "First picture", "First cut", "≤ 1 s and 4 s");
  row("First visit", `${picture.toFixed(2)} s`, `${cut.toFixed(2)} s`, `${judged(picture <= 1)}, ${judged(cut <= 4)}`);
  row("Second visit, with the server silent", `${pictureAgain.toFixed(2)} s`, `${cutAgain.toFixed(2)} s`, "");
}
