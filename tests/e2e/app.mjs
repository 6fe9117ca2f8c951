// The release build, served under a sub-path. Any console error, policy violation or outside request fails a test.
import { test as base, expect as baseExpect } from "@playwright/test";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { serve } from "../../scripts/lib/static-server.mjs";

/** Left to itself, a poll soon looks only once a second. */
const poll = (read, options) => baseExpect.poll(read, { intervals: [20, 40, 80], ...(typeof options === "string" ? { message: options } : options) });
export const expect = new Proxy(baseExpect, { get: (target, name) => (name === "poll" ? poll : target[name]) });

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

/** The native tests hold every row. Here it is enough to see one of each `kind`, the last, on its way to the page. */
export function reference(name, kind) {
  const cellsOf = (line) => line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/).map((cell) => cell.replaceAll('"', ""));
  const [header, ...lines] = readFileSync(`tests/reference/${name}.csv`, "utf8").trim().split("\n").map(cellsOf);
  const rows = lines.map((cells) => Object.fromEntries(header.map((column, index) => [column, cells[index]])));
  return [...new Map(rows.map((row) => [kind(row), row])).values()];
}

/** How many pixels below a canvas's heading have a strong hue. It runs in the page. */
export function colouredPixels(canvas) {
  const top = Math.round(72 * devicePixelRatio);
  const { data } = canvas.getContext("2d").getImageData(0, top, canvas.width, Math.max(1, canvas.height - top));
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue] = data.subarray(at, at + 3);
    count += Number(Math.max(red, green, blue) - Math.min(red, green, blue) > 42);
  }
  return count;
}

class App {
  errors = [];
  /** Errors that a test brings about on purpose. */
  expected = null;

  constructor(page, url) {
    Object.assign(this, { page, url });
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    page.on("request", (request) => {
      if (!/^(blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url())) this.errors.push(`request to ${request.url()}`);
    });
  }

  /** A visit with none of the earlier work of the tab or the device. */
  async openAfresh(link) {
    await this.page.goto(`${this.url}icon.svg`);
    await this.page.evaluate(() => [sessionStorage, localStorage].forEach((storage) => storage.clear()));
    await this.open(link);
  }

  /** As by a link from another site, in the same tab. */
  async open(link = "") {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(this.url + link);
    await this.ready();
  }

  /** Follows a link inside the app, which is much quicker. */
  async follow(link) {
    if (!this.page.url().startsWith(this.url)) return this.open(link);
    await this.page.evaluate(async (link) => {
      const left = location.href;
      location.hash = link;
      if (location.href !== left) await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector(".share"));
    }, link);
  }

  /** Animations and the computer's pauses run five times as fast, from the next `open`. */
  hurry() {
    return this.page.addInitScript(() => {
      const { requestAnimationFrame, setTimeout } = window;
      window.requestAnimationFrame = (callback) => requestAnimationFrame((time) => callback(5 * time));
      window.setTimeout = (callback, wait = 0) => setTimeout(callback, wait < 1000 ? wait / 5 : wait);
    });
  }

  ready = () => this.page.waitForFunction(() => document.querySelector(".share"));
  button = (name) => this.page.getByRole("button", { name, exact: typeof name === "string" });
  box = (key) => this.page.locator(`:is(input[type=text], textarea)[name=${key}]`);
  slider = (key) => this.page.locator(`input[type=range][name=${key}]`);
  radio = (key, value) => this.page.locator(`input[name=${key}][value="${value}"]`);
  handle = (cut) => this.page.locator(`[data-cut=${cut}]`);
  value = (id) => this.page.locator(`#${id}`).getAttribute("data-value");
  shows = (id, value) => expect(this.page.locator(`#${id}`)).toHaveAttribute("data-value", value);
  unfold = () => this.page.evaluate(() => document.querySelectorAll("details:not(#menu)").forEach((fold) => (fold.open = true)));
  openMenu = () => this.uncover(this.page.locator(".share"));
  key = (name) => new URLSearchParams(this.page.url().split("?")[1]).get(name);
  linkHas = (name, value) => expect.poll(() => this.key(name)).toBe(value);
  lastSpoken = () => this.page.locator("#announcements p").last();

  async number(id) {
    await this.shows(id, /./);
    return Number(await this.value(id));
  }

  async near(id, expected) {
    await expect.poll(async () => Math.abs((await this.number(id)) - Number(expected))).toBeLessThan(1e-9);
  }

  /** Opens the folds that a control is in. */
  async uncover(control) {
    await control.evaluate((element) => {
      while ((element = element.parentElement.closest("details"))) element.open = true;
    });
    return control;
  }

  choose = async (key, value) => (await this.uncover(this.radio(key, value))).check();
  toggle = async (key) => (await this.uncover(this.page.locator(`[type=checkbox][name=${key}]`))).click();

  async type(key, text) {
    await this.uncover(this.box(key));
    await this.box(key).fill(text);
    await this.box(key).press("Enter");
  }

  /** A fingerprint of a chart's pixels. */
  async picture(id) {
    return createHash("sha1").update(await this.page.locator(`#${id}`).evaluate((canvas) => canvas.toDataURL())).digest("hex");
  }

  async redraws(id, action) {
    const before = await this.picture(id);
    await action();
    await expect.poll(() => this.picture(id)).not.toBe(before);
  }

  /** Some of its data is there: a chart's axes and words alone are in ink and greys, and its legend is above them. */
  async isDrawn(id) {
    await expect.poll(() => this.page.locator(`#${id}`).evaluate(colouredPixels)).toBeGreaterThan(60);
  }

  scrolled = () => this.page.evaluate(() => scrollY);

  /** A real double click: the second press lands on whatever is there by then. */
  async doubleClick({ x, y }) {
    await this.page.mouse.move(x, y);
    for (const clickCount of [1, 2]) {
      await this.page.mouse.down({ clickCount });
      await this.page.mouse.up({ clickCount });
      await this.page.waitForTimeout(120);
    }
  }

  /** A finger that sets off from a point, and rests before it lifts so that the page does not coast. */
  swipe(from, right, down) {
    const to = { x: from.x + right, y: from.y + down };
    return this.touch(...slide(from, to, 5), [to], [to]);
  }

  async visit(route) {
    await (await this.uncover(this.page.locator(`#tab-${route}`))).click();
    await expect(this.page.locator(`#tab-${route}`)).toHaveAttribute("aria-current", "page");
    await this.ready();
  }

  /** Where a bag is on the heatmap, in the window. */
  async heatmapCell(milk, dark) {
    const size = Number(await this.box("size").inputValue());
    const box = await this.page.locator("#bag-heatmap").boundingBox();
    return { x: box.x + 58 + ((box.width - 78) * (milk - 0.5)) / size, y: box.y + box.height - 42 - ((box.height - 112) * (dark - 0.5)) / size };
  }

  /** A point of an element, as shares of its width and height. */
  async at(locator, across = 0.5, down = 0.5) {
    await locator.scrollIntoViewIfNeeded();
    const box = await locator.boundingBox();
    return { x: box.x + box.width * across, y: box.y + box.height * down };
  }

  async drag(from, to, steps = 8) {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps });
    await this.page.mouse.up();
  }

  /** Where a point of the bar is in the window: across in tiles, and up in rows. */
  onBar(across, rows) {
    return this.page.locator(".view").evaluate((view, [x, y]) => {
      const point = new DOMPoint(x, y).matrixTransform(view.getScreenCTM());
      return { x: point.x, y: point.y };
    }, [across * 100, -rows * 86.6025]);
  }

  /** Each frame lists the fingers that are down; they all lift at the end. The frames are dated 50 ms apart. */
  async touch(...frames) {
    const session = (this.session ??= await this.page.context().newCDPSession(this.page));
    let down = 0;
    let time = Date.now() / 1000 - frames.length * 0.05;
    for (const fingers of frames) {
      const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
      await session.send("Input.dispatchTouchEvent", { type: fingers.length > down ? "touchStart" : "touchMove", touchPoints, timestamp: (time += 0.05) });
      down = fingers.length;
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: time + 0.05 });
  }

  /** A finger that lifts at full speed. Its events carry their own times, so a slow machine cannot slow it. */
  async flick(from, to) {
    const session = await this.page.context().newCDPSession(this.page);
    const start = Date.now() / 1000;
    for (const [index, touchPoints] of [...slide(from, to), []].entries()) {
      const type = index === 0 ? "touchStart" : touchPoints.length ? "touchMove" : "touchEnd";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + index * 0.008 });
    }
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download", { timeout: 60_000 }), button.click()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  /** Plays until the game ends, and returns its status. */
  async playOut(makeCut) {
    for (;;) {
      await this.shows("bar-status", /^you$|won/);
      const status = await this.value("bar-status");
      const position = await this.value("bar-position");
      if (status !== "you") return status;
      await makeCut();
      await expect.poll(() => this.value("bar-position")).not.toBe(position);
    }
  }

  /** A cut that wins, or one that does not, by the rule for k = 1 and the handles' names. */
  cutThat(wins) {
    return this.page.locator("[data-cut]").evaluateAll((handles, wins) => handles.find((handle) => {
      const [x, y, z] = handle.ariaLabel.match(/\{(\d+),(\d+),(\d+)\}/).slice(1).map(Number);
      return wins === (x + z === 0 || (x > 0 && z > 0 && ((x - 1) ^ y ^ (z - 1)) === 0));
    }).dataset.cut, wins);
  }

  winningCut = async () => (await this.value("bar-winning-cuts")).split(" ")[0];
}

/** The fingers of a one-finger slide. */
export const slide = (from, to, steps = 8) =>
  Array.from({ length: steps + 1 }, (_, step) => [{ x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps }]);

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve("dist", { base: "/class/puzzles/" });
      await use(site.url);
      site.close();
    },
    { scope: "worker" },
  ],
  app: async ({ page, site }, use) => {
    const app = new App(page, site);
    await use(app);
    expect(app.errors.filter((error) => !app.expected?.test(error))).toEqual([]);
    if (!app.expected) await expect(page.locator("#failure")).toBeHidden();
  },
  /** Serves the site afresh, with `answer` in charge of the files that match, for as long as it does not return false. */
  host: async ({ app }, use) => {
    const sites = [];
    app.expected = /./;
    await use(async (pattern, answer) => {
      const send = (path, response, body) => (pattern.test(path) && answer(response, body) !== false) || response.end(body);
      sites.push(await serve("dist", { base: "/puzzles/", send }));
      app.url = sites.at(-1).url;
    });
    sites.forEach((site) => site.close());
  },
});
