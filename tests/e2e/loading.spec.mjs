// Loading shows the page and real progress, and every failure names its cause and has a way out.
import { Linter } from "eslint";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { expect, test } from "./app.mjs";

const APP_WASM = /app_bg.wasm$/;
const APP_MODULE = /app.js$/;
const WORKER_WASM = /worker_bg.wasm$/;

test("a stalled download shows the page's picture and its progress, and then a way out", async ({ app, page, host }) => {
  let isStalled = true;
  await page.clock.install();
  await host(APP_WASM, (response, body) => isStalled && void response.write(body.subarray(0, body.length * 0.4)));
  await page.goto(`${app.url}#/bag`, { waitUntil: "commit" });
  await expect(page.getByRole("heading")).toHaveText("The bag of chocolates");
  await expect(page.locator("#loading svg:visible")).toBeInViewport({ ratio: 1 });
  await expect.poll(() => page.locator("#progress").evaluate((bar) => bar.value)).toBeCloseTo(0.4, 2);
  await page.clock.fastForward(8000);
  await expect(page.getByText("This is taking a while")).toBeVisible();
  isStalled = false;
  await app.button("Reload").click();
  await app.shows("bag-chance", /./);
});

for (const file of [APP_WASM, APP_MODULE, WORKER_WASM, /worker.js$/, /worker_loader.js$/]) {
  test(`half of ${file.source}, cached for a year, is got over by Reload`, async ({ app, page, host }) => {
    let isBroken = true;
    await host(file, (response, body) => void response.setHeader("cache-control", "max-age=31536000").end(isBroken ? body.subarray(0, body.length / 2) : body));
    await page.goto(`${app.url}#/bag?trials=100`);
    await expect(page.getByRole("alert")).toContainText(/arrived damaged|could not be loaded/);
    isBroken = false;
    await page.reload();
    await app.shows("bag-simulated", /\/100$/);
  });
}

for (const [fault, file, answer, message] of [
  ["a missing wasm file", APP_WASM, (response) => void response.writeHead(404).end(), /the server answered with an error.*404/s],
  ["a module that the server fails on", APP_MODULE, (response) => void response.writeHead(503).end(), /the server answered with an error.*503/s],
  ["a connection that drops", APP_WASM, (response) => void response.destroy(), /Check your connection/],
  ["a worker that the server fails on", WORKER_WASM, (response) => void response.writeHead(500).end(), /The server answered with error 500/],
  ["a worker of a release that has gone", WORKER_WASM, (response) => void response.writeHead(404).end(), /a newer version is out. Reload/],
]) {
  test(`${fault} names its cause`, async ({ app, page, host }) => {
    await host(file, answer);
    await page.goto(`${app.url}#/bag?trials=100`);
    await expect(page.getByRole("alert")).toHaveText(message, { useInnerText: true, timeout: 8000 });
  });
}

test("a worker may take as long as it needs to arrive", async ({ app, page, host }) => {
  const held = [];
  await page.clock.install();
  await host(WORKER_WASM, (response, body) => (held.released ? false : void held.push(() => response.end(body))));
  await app.open("#/bag?trials=100000&seed=42");
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await page.clock.fastForward("10:00");
  held.released = true;
  held.forEach((release) => release());
  await app.shows("bag-simulated", "46186/100000");
});

test("time that a tab spends suspended does not count towards the time left", async ({ app, page }) => {
  await app.open("#/bag?trials=1e9&seed=1");
  await expect(page.locator(".result .note")).toContainText("left");
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 36_000_000;
  });
  const before = await page.locator("#bag-simulated").textContent();
  await expect(page.locator("#bag-simulated")).not.toHaveText(before);
  await expect(page.locator(".result .note")).toHaveText(/^About \d+ (seconds?|minutes) left\.$/);
});

for (const [lack, spoil] of Object.entries({
  WebAssembly: () => delete window.WebAssembly,
  SIMD: () => (WebAssembly.validate = () => false),
  MathML: () => delete window.MathMLElement,
  ":has()": () => (CSS.supports = (query) => !query.includes(":has(")),
  "Safari 17's styles": () => (CSS.supports = (query) => !query.includes("contain-intrinsic-size")),
})) {
  test(`a browser without ${lack} is told the versions that the README names`, async ({ app, page }) => {
    app.expected = /./;
    await page.addInitScript(spoil);
    await page.goto(app.url);
    const versions = "Safari or iOS 17, Chrome or Edge 109, Firefox 121";
    await expect(page.getByRole("alert")).toContainText(versions, { useInnerText: true });
    expect(readFileSync("README.md", "utf8")).toContain(versions);
  });
}

test("the loader admits just the browsers that the linters hold the code to, and that it names", () => {
  const require = createRequire(import.meta.url);
  const { api, css, webassembly } = require("@mdn/browser-compat-data");
  const probes = [api.MathMLElement, css.selectors.has, css.properties["contain-intrinsic-size"], webassembly["fixed-width-SIMD"]];
  const oldest = (browser) => Math.max(...probes.map(({ __compat }) => parseFloat([__compat.support[browser]].flat()[0].version_added)));
  const [safari, ios, chrome, edge, firefox] = ["safari", "safari_ios", "chrome", "edge", "firefox"].map(oldest);
  expect(require("../../package.json").browserslist).toEqual([`safari >= ${safari}`, `ios_saf >= ${ios}`, `chrome >= ${chrome}`, `edge >= ${edge}`, `firefox >= ${firefox}`]);
  expect(readFileSync("index.html", "utf8")).toContain(`Safari or iOS ${safari}, Chrome or Edge ${chrome}, Firefox ${firefox},`);
});

test("the shipped code holds no path of the machine that built it", () => {
  const files = readdirSync("dist", { recursive: true }).filter((path) => /\.(wasm|js|html)$/.test(path));
  const own = [`${process.cwd()}/`, `${homedir()}/`, "/.cargo/", "/registry/src/"];
  expect(files.filter((path) => own.some((part) => readFileSync(`dist/${path}`).includes(part)))).toEqual([]);
});

test("the scripts that say so are ES5, as they are shipped", () => {
  const script = [...readFileSync("dist/index.html", "utf8").matchAll(/<script>([^]*?)<\/script>/g)].map(([, code]) => code).join("");
  expect(script).toContain("no-wasm");
  expect(new Linter().verify(script, { languageOptions: { ecmaVersion: 5, sourceType: "script" } })).toEqual([]);
});

test("a folder served without its last slash offers the address with one", async ({ app, page }) => {
  app.expected = /./;
  const bare = app.url.slice(0, -1);
  await page.route(bare, (route) => route.fulfill({ path: "dist/index.html" }));
  await page.goto(`${bare}#/bag?milk=1&dark=2`);
  await page.getByRole("link", { name: "try it with one" }).click();
  await app.shows("bag-fraction", "4/9");
});

test("a page opened from a file says that it must be served", async ({ app, page }) => {
  app.expected = /./;
  await page.goto(`file://${resolve("dist/index.html")}`);
  await expect(page.getByRole("alert")).toContainText("has to be served", { useInnerText: true });
});

test("a sandbox that is too tight says so, and in the documented one a guess and a download work", async ({ app, page }) => {
  app.expected = /./;
  const [, flags] = readFileSync("docs/hosting.md", "utf8").match(/sandbox="(.*?)"/);
  const frame = page.frameLocator("iframe");
  await page.goto(`${app.url}missing.html`).catch(() => {});
  await page.setContent(`<iframe sandbox="allow-scripts" src="${app.url}#/bag"></iframe>`);
  await expect(frame.getByRole("alert")).toContainText("sandboxed it too tightly", { useInnerText: true });

  await page.setContent(`<iframe sandbox="${flags}" src="${app.url}#/bag?answers=off" width="1200" height="760"></iframe>`);
  await frame.locator("[name=guess]").fill("20");
  await frame.getByRole("button", { name: "Guess" }).click();
  await frame.locator(".bag-curve summary").click();
  expect((await app.download(frame.locator(".bag-curve").getByText("Save CSV"))).name).toMatch(/^bag-curve/);
});

test("an injected script that throws, while the app loads or later, is ignored", async ({ app, page }) => {
  app.expected = /injected/;
  await page.addInitScript(() => {
    setInterval(() => {
      Promise.reject(new Error("injected"));
      throw new Error("injected wasm");
    }, 20);
  });
  await app.open("#/bar?opponent=human");
  await app.handle("x3").click();
  await app.shows("bar-position", "3,7,6");
  await expect(page.locator("#failure")).toBeHidden();
});

test("a failed worker is not also said to be working", async ({ app, page, context }) => {
  app.expected = /./;
  await context.route("**/worker_loader.js*", (route) => route.fulfill({ status: 404 }));
  await app.open("#/gasket?n=1024");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await expect(page.locator("#page")).not.toContainText("Working it out");
  await expect(page.locator("progress")).toHaveCount(0);
});
