// What the parts of the benchmark share. The probes go into the page from outside, so the site carries none.

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ browser: import("@playwright/test").Browser, site: string, baselines: string }} Bench */
/** @typedef {{ memory?: WebAssembly.Memory, longestTask: number, frames: number, paints: Record<string, number>, hasShownProgress: boolean }} Probe */
/** @typedef {Window & { probe: Probe }} Probed */

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @param {number} bytes */
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

/** @param {string[]} cells */
export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/** @param {string[]} columns */
export function table(...columns) {
  console.log();
  row(...columns);
  row(...columns.map(() => "---"));
}

/** @param {boolean} isMet */
export const judged = (isMet) => (isMet ? "met" : "MISSED");

/** @param {number | undefined} cores */
function installProbe(cores) {
  /** @type {Probe} */
  const probe = { longestTask: 0, frames: 0, paints: {}, hasShownProgress: false };
  Object.assign(window, { probe });
  if (cores) Object.defineProperty(navigator, "hardwareConcurrency", { value: cores });
  addEventListener("TrunkApplicationStarted", (event) => (probe.memory = /** @type {CustomEvent} */ (event).detail.wasm.memory));
  new PerformanceObserver((tasks) => {
    for (const task of tasks.getEntries()) probe.longestTask = Math.max(probe.longestTask, task.duration);
  }).observe({ type: "longtask" });
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => (probe.frames++, request(callback));
  // Every paint of a chart writes text or moves its round mark, and the blank one shown while waiting does neither.
  for (const name of /** @type {const} */ (["fillText", "arc"])) {
    const draw = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = /** @this {CanvasRenderingContext2D} */ function (/** @type {unknown[]} */ ...args) {
      probe.paints[this.canvas.id] = (probe.paints[this.canvas.id] ?? 0) + 1;
      Reflect.apply(draw, this, args);
    };
  }
}

/**
 * @param {Bench} bench
 * @param {string} link
 * @param {{ ratio?: number, cores?: number }} [options]
 */
export async function open({ browser, site }, link, { ratio = 1, cores } = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, deviceScaleFactor: ratio, serviceWorkers: "block" });
  await page.addInitScript(installProbe, cores);
  await page.goto(site + link);
  await page.waitForSelector(".share", { state: "attached" });
  // By then the other pages' code has come.
  await page.waitForTimeout(2500);
  return page;
}

/**
 * Types into boxes, and returns the milliseconds until `done` matches and nothing is in progress.
 * @param {Page} page
 * @param {Record<string, string | number>} values
 * @param {string} done
 */
export function timeChange(page, values, done) {
  return page.evaluate(async ({ values, done }) => {
    const began = performance.now();
    for (const [key, value] of Object.entries(values)) {
      const box = /** @type {HTMLInputElement} */ (document.querySelector(`:is(input[type=text], textarea)[name=${key}]`));
      box.value = String(value);
      const bubbles = true;
      const events = box.type === "text" ? [new Event("change", { bubbles })] : [new Event("input", { bubbles }), new KeyboardEvent("keydown", { key: "Enter", bubbles })];
      events.forEach((event) => box.dispatchEvent(event));
    }
    await new Promise((resolve) => setTimeout(resolve));
    while (!document.querySelector(done) || document.querySelector("progress")) {
      /** @type {Probed} */ (/** @type {unknown} */ (window)).probe.hasShownProgress ||= document.querySelector("progress") !== null;
      await new Promise((resolve) => setTimeout(resolve, 4));
    }
    return performance.now() - began;
  }, { values, done });
}

/** @param {Page} page */
export function readProbe(page) {
  return page.evaluate(() => {
    const { memory, ...rest } = /** @type {Probed} */ (/** @type {unknown} */ (window)).probe;
    return { ...rest, memory: memory?.buffer.byteLength ?? 0 };
  });
}

/**
 * Of the page and its workers, in bytes.
 * @param {Page} page
 */
export async function wasmMemory(page) {
  const workers = await Promise.all(page.workers().map((worker) => worker.evaluate("wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)")));
  return workers.reduce((/** @type {number} */ sum, bytes) => sum + Number(bytes), (await readProbe(page)).memory);
}

/**
 * Drags back and forth across an element with real mouse events. Like a mouse, it sends 125 a second and waits for none.
 * @param {Page} page
 * @param {string} selector
 * @param {number} milliseconds
 */
export async function dragAcross(page, selector, milliseconds) {
  const box = await page.locator(selector).boundingBox();
  if (!box) throw new Error(`${selector} is not on the page`);
  /** @param {number} step */
  const across = (step) => box.x + box.width * (0.97 - 0.94 * Math.abs((step % 120) / 60 - 1));
  // Playwright's own mouse runs scripts in the page on every move of a drag.
  const session = await page.context().newCDPSession(page);
  /**
   * @param {"mousePressed" | "mouseMoved" | "mouseReleased"} type
   * @param {number} step
   */
  const send = (type, step) => session.send("Input.dispatchMouseEvent", { type, x: across(step), y: box.y + box.height / 2, button: "left", buttons: 1, clickCount: 1 });
  const events = [send("mousePressed", 0)];
  for (const began = Date.now(); events.length * 8 < milliseconds; ) {
    events.push(send("mouseMoved", events.length));
    await new Promise((resolve) => setTimeout(resolve, began + events.length * 8 - Date.now()));
  }
  await Promise.all([...events, send("mouseReleased", events.length - 1)]);
  await session.detach();
}
