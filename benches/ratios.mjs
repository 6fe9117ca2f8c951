// Simulation and drawing, each beside its baseline. The sides take turns, so that they meet the same noise.
import { execFileSync } from "node:child_process";
import { judged, median, open, row, table, timeChange } from "./harness.mjs";

const ROUNDS = 5;
const TRIALS = 200_000_000;

/**
 * The same process in plain JavaScript: 2 milk and 8 dark under `match`, until one kind is gone.
 * @param {number} trials
 */
function simulateInJavaScript(trials) {
  const began = performance.now();
  let endings = 0;
  for (let trial = 0; trial < trials; trial++) {
    let milk = 2, dark = 8, toMatch = -1;
    while (milk > 0 && dark > 0) {
      const kind = Math.random() * (milk + dark) < milk ? 1 : 0;
      if (toMatch < 0 || kind === toMatch) {
        milk -= kind;
        dark -= 1 - kind;
      }
      toMatch = kind;
    }
    if (dark === 0) endings++;
  }
  return { share: endings / trials, rate: trials / (performance.now() - began) / 1e3 };
}

/**
 * @param {string} work
 * @param {[number, number]} medians The app's and the baseline's.
 * @param {"M bags/s" | "ms"} unit
 * @param {number} [target]
 */
function report(work, [app, baseline], unit, target) {
  const ratio = unit === "ms" ? baseline / app : app / baseline;
  row(work, `${app.toFixed(1)} ${unit}`, `${baseline.toFixed(1)} ${unit}`, `${ratio.toFixed(2)}×`, target ? `≥ ${target}×: ${judged(ratio >= target)}` : "none");
}

/** @param {import("./harness.mjs").Bench} bench */
export async function simulation(bench) {
  const pages = [await open(bench, "#/bag?seed=1", { cores: 1 }), await open(bench, "#/bag?seed=1", { cores: 2 })];
  /** @type {number[]} */
  const one = [];
  /** @type {number[]} */
  const two = [];
  /** @type {number[]} */
  const native = [];
  /** @type {number[]} */
  const script = [];
  for (let round = 0; round < ROUNDS; round++) {
    // A new count each round, since the page keeps a result that it already has.
    const trials = TRIALS + round;
    const [count, seconds] = execFileSync(`${process.env.BUILT}/worker/examples/native`, [String(trials)]).toString().split(" ");
    native.push(trials / Number(seconds) / 1e6);
    for (const [index, rates] of [one, two].entries()) {
      rates.push(trials / (await timeChange(pages[index], { trials }, "#bag-simulated[data-value]")) / 1e3);
      const shown = await pages[index].locator("#bag-simulated").getAttribute("data-value");
      if (shown !== `${count}/${trials}`) throw new Error(`the page counted ${shown}, and the native build ${count}`);
    }
    const { share, rate } = await pages[0].evaluate(simulateInJavaScript, TRIALS / 20);
    if (Math.abs(share - Number(count) / trials) > 0.001) throw new Error("the JavaScript baseline plays another game");
    script.push(rate);
  }
  table("Simulating 2 milk, 8 dark", "App", "Baseline", "Ratio", "Target");
  report("One worker, against JavaScript", [median(one), median(script)], "M bags/s", 8);
  report("One worker, against native", [median(one), median(native)], "M bags/s", 0.8);
  report("Two workers, against one", [median(two), median(one)], "M bags/s");
  await Promise.all(pages.map((page) => page.close()));
}

/**
 * From the input to the flushed pixels, on the page's own canvas. The frame's callbacks are run at once, without its wait.
 * @param {string} id
 */
async function timeRedraw(id) {
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById(id));
  const { paints } = /** @type {import("./harness.mjs").Probed} */ (/** @type {unknown} */ (window)).probe;
  /** @param {number} size */
  const resize = (size) => Object.assign(document.querySelector("[type=text][name=size]") ?? canvas, { value: size }).dispatchEvent(new Event("change"));
  if (id === "bag-heatmap") resize(511);
  await new Promise((resolve) => setTimeout(resolve, 150));
  /** @type {FrameRequestCallback[]} */
  const callbacks = [];
  const { requestAnimationFrame } = window;
  window.requestAnimationFrame = (callback) => callbacks.push(callback);
  const before = paints[id];
  const began = performance.now();
  if (id === "bag-heatmap") resize(512);
  else canvas.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
  for (let turn = 0; turn < 100 && paints[id] === before; turn++) await callbacks.shift()?.(began);
  window.requestAnimationFrame = requestAnimationFrame;
  callbacks.forEach((callback) => requestAnimationFrame(callback));
  canvas.getContext("2d")?.getImageData(0, 0, 1, 1);
  if (paints[id] === before || canvas.width !== 700 || canvas.height !== 700) throw new Error(`${id} was not redrawn at 700 × 700`);
  return performance.now() - began;
}

/** @param {import("./harness.mjs").Bench} bench */
export async function drawing(bench) {
  const plain = await bench.browser.newPage();
  await plain.goto(bench.baselines);
  const baselines = await plain.evaluateHandle(async (address) => {
    const module = await import(address);
    await module.default();
    return new module.Baselines(512, 256);
  }, `${bench.baselines}one_by_one.js`);
  table("Drawing on 700 × 700", "App", "One shape each", "Ratio", "Target");
  for (const { work, link, id, method, target } of [
    { work: "A 512 × 512 heatmap", link: "#/bag?size=512", id: "bag-heatmap", method: "heatmap", target: 40 },
    { work: "A frame of the cloud, n = 256", link: "#/gasket?n=256", id: "gasket-plot", method: "cloud", target: 20 },
  ]) {
    const page = await open(bench, link);
    await page.locator(`.${id} .frame`).evaluate((frame) => Object.assign(frame.style, { width: "700px", height: "700px" }));
    // The gasket turns for a few seconds as it arrives.
    await page.waitForTimeout(4000);
    /** @type {number[]} */
    const app = [];
    /** @type {number[]} */
    const baseline = [];
    for (let round = 0; round < 2 * ROUNDS + 1; round++) {
      app.push(await page.evaluate(timeRedraw, id));
      baseline.push(await baselines.evaluate((baselines, method) => {
        const canvas = document.querySelector("canvas");
        const began = performance.now();
        baselines[method](canvas);
        canvas?.getContext("2d")?.getImageData(0, 0, 1, 1);
        return performance.now() - began;
      }, method));
    }
    report(work, [median(app), median(baseline)], "ms", target);
    await page.close();
  }
  await plain.close();
}
