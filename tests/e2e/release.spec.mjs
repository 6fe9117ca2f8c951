import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { DOWNLOAD_BUDGET, downloadSize, firstFiles } from "../../scripts/lib/download-size.mjs";
import { serve } from "../../scripts/lib/static-server.mjs";
import { colouredPixels, expect, test } from "./app.mjs";

const release = (page) => page.locator("meta[name=release]").getAttribute("content");
const isCached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("the first download is within its budget", async ({ app, page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url().slice(app.url.length) || "index.html"));
  await app.open();
  await app.handle("x3").click();
  expect(firstFiles("dist")).toEqual(expect.arrayContaining(fetched));
  expect(downloadSize("dist")).toBeLessThanOrEqual(DOWNLOAD_BUDGET);
});

test("the security policy is in force", async ({ app, page }) => {
  app.expected = /Content Security Policy/;
  await app.open();
  await page.evaluate(() => document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" })));
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  expect(await page.locator("meta[http-equiv]").getAttribute("content")).not.toMatch(/'unsafe-|\*/);
});

test("something shows before the wasm arrives", async ({ app, page }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto(app.url, { waitUntil: "commit" });
  await expect(page.getByText("Unwrapping the chocolate")).toBeVisible();
});

for (const [fault, message, arrange] of [
  ["a missing wasm file", "could not be loaded", (page) => page.route("**/app*.wasm", (route) => route.fulfill({ status: 404 }))],
  ["a missing script", "could not be loaded", (page) => page.route("**/app*.js", (route) => route.abort())],
  ["no WebAssembly", "no WebAssembly", (page) => page.addInitScript(() => delete window.WebAssembly)],
]) {
  test(`${fault} shows a message`, async ({ app, page }) => {
    app.expected = /./;
    await arrange(page);
    await page.goto(app.url);
    await expect(page.getByRole("alert")).toContainText(message);
  });
}

test("a panic is reported, and reloading keeps the link", async ({ app, page }) => {
  app.expected = /./;
  await app.open("#/bar?moves=x3&opponent=human");
  // Leptos panics when the document will not make an element.
  await page.evaluate(() => (document.createElement = () => { throw new Error("refused"); }));
  await page.getByLabel("Hints").click();
  await expect(page.getByRole("alert")).toContainText("a fault of its own");
  await page.locator("#failure").getByRole("button", { name: "Reload" }).click();
  await app.shows("bar-position", "3,7,6");
});

test.describe("with the offline cache", () => {
  test.use({ serviceWorkers: "allow" });
  let folder, site;

  test.beforeEach(async ({ app }) => {
    folder = mkdtempSync(join(tmpdir(), "bittersweet-"));
    cpSync("dist", folder, { recursive: true });
    site = await serve(folder, { base: "/deep/path/" });
    app.url = site.url;
  });

  test.afterEach(() => {
    site.close();
    rmSync(folder, { recursive: true });
  });

  /** Deploys a release with another id, in which the old worker's files are gone. */
  function deploy(oldId, newId) {
    renameSync(join(folder, `worker-${oldId}`), join(folder, `worker-${newId}`));
    for (const name of ["index.html", "service-worker.js"]) writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replaceAll(oldId, newId));
  }

  test("after one visit the whole app works with the server gone, and can be installed", async ({ app, page, context }) => {
    await app.open();
    await isCached(page);
    const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(readdirSync(folder)).toEqual(expect.arrayContaining(JSON.parse(data).icons.map((icon) => icon.src)));
    site.close();
    await app.open("#/bag?seed=42&trials=100000");
    await app.shows("bag-simulated", "46186/100000");
    await app.open("#/gasket?n=1024&k=2");
    await app.shows("gasket-count", "458209");
  });

  test("an update arrives whole, and does not interrupt a game", async ({ app, page }) => {
    await app.open();
    await isCached(page);
    const old = await release(page);
    deploy(old, "next");
    await app.open("#/bar?opponent=human&moves=x3");
    await expect(page.getByText("A new version is ready")).toBeVisible();
    await app.handle("z2").click();
    await page.locator("#tab-bag").click();
    await app.type("trials", "100");
    await app.shows("bag-simulated", /\/100$/);
    expect(await release(page)).toBe(old);
    await page.goBack();
    await page.locator("#update button").click();
    await expect(page.locator("meta[name=release]")).toHaveAttribute("content", "next");
    await app.shows("bar-position", "3,5,2");
    await page.locator("#tab-bag").click();
    await app.type("trials", "100");
    await app.shows("bag-simulated", /\/100$/);
  });

  test("a half-finished upload is not taken", async ({ app, page }) => {
    app.expected = /integrity|fetch/i;
    await app.open();
    await isCached(page);
    const old = await release(page);
    deploy(old, "broken");
    appendFileSync(join(folder, "worker-broken/worker.js"), "// cut off");
    await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing && !["redundant", "activated"].includes(installing.state)) await new Promise((resolve) => setTimeout(resolve, 50));
    });
    await app.open("#/bag?trials=100");
    await app.shows("bag-simulated", /\/100$/);
    expect(await release(page)).toBe(old);
  });
});

test("Firefox plays a game and draws each chart", async ({ site }) => {
  test.skip(!process.env.FIREFOX && !process.env.CI, "no Firefox was found");
  const prefs = { "network.captive-portal-service.enabled": false, "network.connectivity-service.enabled": false };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, extraPrefsFirefox: prefs });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    const value = (id) => page.evaluate((id) => document.getElementById(id)?.dataset.value, id);
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(`${site}#/bar?start=2,3,1&opponent=perfect&hints=on`);
    for (;;) {
      await expect.poll(() => value("bar-status")).toMatch(/^you$|won/);
      const position = await value("bar-position");
      if (position === "0,0,0") break;
      await page.click(`[data-cut=${(await value("bar-winning-cuts")).split(" ")[0]}]`);
      await expect.poll(() => value("bar-position")).not.toBe(position);
    }
    expect(await value("bar-status")).toBe("you-won");
    for (const [link, ids] of [["#/gasket", ["gasket-plot"]], ["#/race", ["race-map", "race-bowls", "race-scores"]], ["#/bag?seed=42&trials=100000", ["bag-curve", "bag-heatmap", "bag-convergence"]]]) {
      await page.evaluate((link) => (location.hash = link), link);
      for (const id of ids) await expect.poll(() => page.$eval(`#${id}`, colouredPixels).catch(() => 0)).toBeGreaterThan(60);
    }
    await expect.poll(() => value("bag-simulated")).toBe("46186/100000");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
