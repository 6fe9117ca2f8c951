// The same short visit in Firefox, and in WebKit, the engine of every browser on an iPhone or iPad.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { serve } from "../../scripts/lib/static-server.mjs";
import { colouredPixels, expect, test } from "./app.mjs";

async function firefox() {
  const prefs = { "network.captive-portal-service.enabled": false, "network.connectivity-service.enabled": false };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, extraPrefsFirefox: prefs });
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  return { open: (address) => page.goto(address), run: (code) => page.evaluate(code), click: (x, y) => page.mouse.click(x, y), close: () => browser.close() };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Plain WebDriver, to a driver of our own on a virtual screen. */
async function webkit() {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", process.env.WEBKIT_DRIVER, `--port=${port}`], { detached: true, stdio: "ignore" });
  const call = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  };
  const stop = () => process.kill(-driver.pid);
  try {
    await expect(() => call("/status", undefined, "GET")).toPass({ timeout: 30_000 });
    const session = `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
    const press = (x, y) => [{ type: "pointerMove", x: Math.round(x), y: Math.round(y) }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    return {
      open: (url) => call(`${session}/url`, { url }),
      run: (code) => call(`${session}/execute/sync`, { script: `return ${code}`, args: [] }),
      click: (x, y) => call(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions: press(x, y) }] }),
      close: () => call(session, undefined, "DELETE").finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

for (const [name, variable, launch] of [["Firefox", "FIREFOX", firefox], ["WebKit", "WEBKIT_DRIVER", webkit]]) {
  test(`${name} fetches the app once, plays a game, draws each chart and runs a seeded simulation`, async () => {
    test.skip(!process.env[variable] && !process.env.CI, `no ${name} was found`);
    const fetched = [];
    // With no offline cache, whose own download would count too.
    const send = (path, response, body) => (fetched.push(path), path.endsWith("service-worker.js") ? response.writeHead(404).end() : response.end(body));
    const site = await serve("dist", { base: "/puzzles/", send });
    const browser = await launch();
    const on = (selector, read) => browser.run(`((element) => element && (${read})(element))(document.querySelector(${JSON.stringify(selector)}))`);
    const value = (id) => on(`#${id}`, (element) => element.dataset.value);
    const middle = (element) => {
      element.scrollIntoView({ block: "center" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    const click = async (selector) => browser.click(...(await on(selector, middle)));
    try {
      await browser.open(`${site.url}#/bar?start=2,3,1&opponent=perfect&hints=on`);
      await browser.run(`void (window.errors = [], addEventListener("error", (event) => errors.push(location.hash + " " + event.message)), (console.error = (text) => errors.push(text)))`);
      for (;;) {
        await expect.poll(() => value("bar-status")).toMatch(/^you$|won/);
        const position = await value("bar-position");
        if (position === "0,0,0") break;
        await click(`[data-cut=${(await value("bar-winning-cuts")).split(" ")[0]}]`);
        await expect.poll(() => value("bar-position")).not.toBe(position);
      }
      expect(await value("bar-status")).toBe("you-won");
      for (const [link, ids] of [
        ["#/gasket", ["gasket-plot"]],
        ["#/bag?seed=42&trials=100000", ["bag-curve", "bag-heatmap", "bag-convergence"]],
        ["#/lab", ["lab-map", "lab-cloud"]],
        ["#/learn?lesson=bag&step=9", ["learn-dots"]],
        ["#/class?results=3/10,6/10", ["class-dots"]],
        ["#/race", ["race-map", "race-bowls", "race-scores"]],
      ]) {
        await browser.run(`void (location.hash = "${link}")`);
        if (link.includes("race")) await expect.poll(() => on("#race-charts-fold", (fold) => (fold.open = true))).toBe(true);
        if (link.includes("learn")) await expect.poll(() => value("learn-part")).toBe("1/3").then(() => click("#learn-next"));
        for (const id of ids) await expect.poll(async () => (await on(`#${id}`, colouredPixels)) ?? 0, id).toBeGreaterThan(60);
        if (link.startsWith("#/bag")) await expect.poll(() => value("bag-simulated")).toBe("46186/100000");
        if (link.includes("lab")) {
          await expect.poll(() => value("lab-verdict")).toBe("holds");
          await click("#lab-prove");
          await expect.poll(() => value("lab-proof")).toBe("proved");
          await browser.run(`void (location.hash = "#/lab?shape=(x+z)/4&n=16&claim=P iff x xor y xor z = 0")`);
          await expect.poll(() => value("lab-verdict")).toBe("5,3,8");
        }
      }
      await click("[name=mode][value=steady]");
      await click(".bowl.b .dish");
      await expect.poll(() => on(".aim.b", (button) => button.getAttribute("aria-pressed"))).toBe("true");
      expect(await browser.run("window.errors")).toEqual([]);
      expect(fetched.filter((path) => path.endsWith("app_bg.wasm"))).toHaveLength(1);

      for (let press = 0; press < 2; press++) await click("#tab-bag");
      await browser.run("void (window.isOld = true, location.reload())");
      await expect.poll(() => browser.run("!window.isOld && !!document.querySelector('#bag-chance')").catch(() => false)).toBe(true);
      await click("#tab-bar");
      await expect.poll(() => value("bar-status")).toBe("you-won");
    } finally {
      await browser.close();
      site.close();
    }
  });
}
