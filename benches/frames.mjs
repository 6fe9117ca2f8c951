// The frame rate during a drag at pixel ratio 2, and what a frame costs.
import { dragAcross, median, open, readProbe, row, table } from "./harness.mjs";

/** @param {string} key */
const slider = (key) => `input[type=range][name=${key}]`;

/** Each drag's link, the thing dragged, and the canvas that must show it. With none, the page's text or SVG must. */
export const DRAGS = [
  // Only on the widest bar is every stop of y a bar.
  ...["x", "y", "z", "k"].map((key) => [key === "y" ? "bar?start=40,7,40" : "bar", slider(key), ""]),
  ...[slider("n"), slider("k"), "#gasket-plot"].map((part) => ["gasket", part, "gasket-plot"]),
  ...["milk", "dark", "span"].map((key) => ["bag", slider(key), "bag-curve"]),
  ["bag", slider("size"), "bag-heatmap"],
  ...[slider("a"), slider("b"), slider("p"), slider("q"), "#race-map"].map((part) => ["race", part, "race-map"]),
  ["race", slider("peas"), ""],
  ["race", slider("ratio"), "race-map"],
  ...[slider("slice"), slider("n")].map((part) => ["lab", part, "lab-map"]),
  ["lab", "#lab-cloud", "lab-cloud"],
];

/**
 * Counts frames, those with new input, and those of them that had painted it.
 * @param {{ canvas: string, milliseconds: number }} options
 * @returns {Promise<{ frames: number, rate: number, inputs: number, painted: number }>}
 */
function watchFrames({ canvas, milliseconds }) {
  const { paints } = /** @type {import("./harness.mjs").Probed} */ (/** @type {unknown} */ (window)).probe;
  let frames = 0;
  let inputs = 0;
  let painted = 0;
  let hasInput = false;
  let changes = 0;
  const count = () => (canvas ? (paints[canvas] ?? 0) : changes);
  let seen = count();
  const observer = new MutationObserver(() => changes++);
  if (!canvas) observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  const stop = new AbortController();
  // The window hears an event after the app does, so this frame callback follows the app's own.
  /** @param {Event} event */
  const hearInput = (event) => {
    if (hasInput || (event instanceof PointerEvent && !(event.buttons > 0 && event.target instanceof HTMLCanvasElement))) return;
    hasInput = true;
    requestAnimationFrame(() => {
      inputs++;
      painted += Number(count() !== seen);
      hasInput = false;
    });
  };
  for (const type of ["input", "pointermove"]) {
    // What was painted before a frame's first input is not that input's.
    addEventListener(type, () => hasInput || (seen = count()), { signal: stop.signal, capture: true });
    addEventListener(type, hearInput, { signal: stop.signal });
  }
  const began = performance.now();
  return new Promise((resolve) => {
    requestAnimationFrame(function frame() {
      frames++;
      if (performance.now() - began < milliseconds) return void requestAnimationFrame(frame);
      stop.abort();
      observer.disconnect();
      resolve({ frames, rate: (frames * 1000) / (performance.now() - began), inputs: inputs / frames, painted: painted / inputs });
    });
  });
}

/**
 * @param {import("./harness.mjs").Page} page
 * @param {string} part
 */
export async function bringIntoView(page, part) {
  await page.locator(part).evaluate((element) => element.closest("details")?.setAttribute("open", ""));
  // No further than it must, so that the chart above a slider stays in sight.
  await page.locator(part).evaluate((element) => element.scrollIntoView({ block: "nearest" }));
}

/**
 * One drag. `busy` is the processor time of the page's main thread for a frame, in milliseconds: script, layout and painting.
 * @param {import("./harness.mjs").Page} page
 * @param {string} part
 * @param {string} canvas
 */
export async function watchDrag(page, part, canvas) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyTime = async () => 1000 * Number((await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value);
  const drag = dragAcross(page, part, 1900);
  // The press and the release are not frames of the drag.
  await page.waitForTimeout(200);
  const before = await busyTime();
  const run = await page.evaluate(watchFrames, { canvas, milliseconds: 1500 });
  const busy = ((await busyTime()) - before) / run.frames;
  await drag;
  await session.detach();
  await page.waitForTimeout(300);
  return { ...run, busy };
}

/** @param {import("./harness.mjs").Bench} bench */
export async function frames(bench) {
  table("Dragging", "Main thread for a frame", "Frames/s", "Frames with input", "Of those, painted");
  for (const [route, part, canvas] of DRAGS) {
    const page = await open(bench, `#/${route}`, { ratio: 2 });
    await bringIntoView(page, part);
    /** @type {Awaited<ReturnType<typeof watchDrag>>[]} */
    const runs = [];
    for (let round = 0; round < 3; round++) runs.push(await watchDrag(page, part, canvas));
    const [busy, rate, ...shares] = /** @type {const} */ (["busy", "rate", "inputs", "painted"]).map((key) => median(runs.map((run) => run[key])));
    const name = `${route.split("?")[0]}: ${part.match(/name=(\w+)/)?.[1] ?? "the chart"}`;
    row(name, `${busy.toFixed(1)} ms`, rate.toFixed(0), ...shares.map((share) => `${Math.round(share * 100)}%`));
    await page.close();
  }
}

/** @param {import("./harness.mjs").Bench} bench */
export async function rest(bench) {
  table("At rest for 2 s, after a drag", "Frames asked for", "Charts painted");
  for (const [route, part] of new Map(DRAGS.map(([route, part]) => [route, part]))) {
    const page = await open(bench, `#/${route}`);
    await bringIntoView(page, part);
    await dragAcross(page, part, 300);
    // The gasket turns for a few seconds as it arrives.
    await page.waitForTimeout(4000);
    const before = await readProbe(page);
    await page.waitForTimeout(2000);
    const after = await readProbe(page);
    row(route, String(after.frames - before.frames), String(Object.keys(after.paints).filter((id) => after.paints[id] !== before.paints[id]).length));
    await page.close();
  }
}
