// The frame rate during a drag at pixel ratio 2, beside an empty frame loop on the same page.
import { dragAcross, judged, median, open, readProbe, row, table } from "./harness.mjs";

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
  ["race", slider("ratio"), "race-strategy"],
  ...[slider("slice"), slider("n")].map((part) => ["lab", part, "lab-map"]),
  ["lab", "#lab-cloud", "lab-cloud"],
];

/**
 * Counts frames, those with new input, those of them that had painted it, and those with a new picture of any input.
 * @param {{ canvas: string, milliseconds: number }} options
 * @returns {Promise<{ rate: number, inputs: number, painted: number, pictures: number }>}
 */
function watchFrames({ canvas, milliseconds }) {
  const { paints } = /** @type {import("./harness.mjs").Probed} */ (/** @type {unknown} */ (window)).probe;
  let [frames, inputs, painted, pictures, hasInput, changes] = [0, 0, 0, 0, false, 0];
  const count = () => (canvas ? (paints[canvas] ?? 0) : changes);
  let [seen, shown] = [count(), count()];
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
      pictures += Number(count() !== shown);
      shown = count();
      if (performance.now() - began < milliseconds) return void requestAnimationFrame(frame);
      stop.abort();
      observer.disconnect();
      resolve({ rate: (frames * 1000) / (performance.now() - began), inputs: inputs / frames, painted: painted / inputs, pictures: pictures / frames });
    });
  });
}

/**
 * @param {import("./harness.mjs").Page} page
 * @param {string} part
 */
export async function bringIntoView(page, part) {
  await page.locator(part).evaluate((element) => element.closest("details")?.setAttribute("open", ""));
  await page.locator(part).scrollIntoViewIfNeeded();
}

/**
 * What the browser alone can do: a slider and a canvas where the app has them, and a fill of one colour each frame.
 * @param {import("./harness.mjs").Bench} bench
 * @param {import("./harness.mjs").Page} app
 * @param {string} part
 * @param {string} canvas
 */
async function openBare({ browser }, app, part, canvas) {
  const [dragged, picture] = [await app.locator(part).boundingBox(), await app.locator(canvas ? `#${canvas}` : ".board, .arena").boundingBox()];
  const page = await browser.newPage({ viewport: app.viewportSize(), deviceScaleFactor: 2 });
  /** @param {typeof dragged} box */
  const placed = (box) => `style="position: fixed; left: ${box?.x}px; top: ${box?.y}px; width: ${box?.width}px; height: ${box?.height}px"`;
  await page.setContent(`<canvas ${placed(picture)}></canvas><${part.startsWith("#") ? "div" : "input type=range step=any"} id="dragged" ${placed(dragged)}>`);
  await page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
    Object.assign(window, { probe: { paints: {} } });
    Object.assign(canvas, { width: 2 * canvas.clientWidth, height: 2 * canvas.clientHeight });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    let frame = 0;
    addEventListener("pointermove", ({ clientX }) => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => Object.assign(context, { fillStyle: `hsl(${clientX} 50% 50%)` }).fillRect(0, 0, canvas.width, canvas.height));
    });
  });
  return page;
}

/**
 * @param {import("./harness.mjs").Page} page
 * @param {string} part
 * @param {string} canvas
 */
async function watchDrag(page, part, canvas) {
  return (await Promise.all([page.evaluate(watchFrames, { canvas, milliseconds: 1500 }), dragAcross(page, part, 1600)]))[0];
}

/** @param {import("./harness.mjs").Bench} bench */
export async function frames(bench) {
  table("Dragging", "Frames/s", "Empty loop", "Ratio", "A bare page", "Script a frame", "Frames with input", "Of those, painted", "Frames with a new picture", "≥ 0.9× and 90%");
  for (const [route, part, canvas] of DRAGS) {
    const page = await open(bench, `#/${route}`, { ratio: 2 });
    await bringIntoView(page, part);
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    const scriptTime = async () => Number((await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration")?.value);
    const barePage = await openBare(bench, page, part, canvas);
    const empty = [];
    const bare = [];
    /** @type {(Awaited<ReturnType<typeof watchDrag>> & { script: number })[]} */
    const runs = [];
    for (let round = 0; round < 3; round++) {
      empty.push((await page.evaluate(watchFrames, { canvas, milliseconds: 500 })).rate);
      const before = await scriptTime();
      const run = await watchDrag(page, part, canvas);
      runs.push({ ...run, script: (((await scriptTime()) - before) * 1000) / (run.rate * 1.6) });
      bare.push((await watchDrag(barePage, "#dragged", canvas)).rate);
    }
    const [rate, inputs, painted, pictures] = /** @type {const} */ (["rate", "inputs", "painted", "pictures"]).map((key) => median(runs.map((run) => run[key])));
    const ratio = rate / median(empty);
    const name = `${route.split("?")[0]}: ${part.match(/name=(\w+)/)?.[1] ?? "the chart"}`;
    const script = `${median(runs.map((run) => run.script)).toFixed(1)} ms`;
    const shares = [inputs, painted, pictures].map((share) => `${Math.round(share * 100)}%`);
    row(name, rate.toFixed(1), median(empty).toFixed(1), `${ratio.toFixed(2)}×`, `${(median(bare) / median(empty)).toFixed(2)}×`, script, ...shares, judged(ratio >= 0.9 && painted >= 0.9));
    await Promise.all([page.close(), barePage.close()]);
  }
}

/** @param {import("./harness.mjs").Bench} bench */
export async function rest(bench) {
  table("At rest for 2 s, after a drag", "Frames asked for", "Charts painted");
  for (const [route, part] of new Map(DRAGS.map(([route, part]) => [route, part]))) {
    const page = await open(bench, `#/${route}`);
    await bringIntoView(page, part);
    await dragAcross(page, part, 300);
    await page.waitForTimeout(700);
    const before = await readProbe(page);
    await page.waitForTimeout(2000);
    const after = await readProbe(page);
    row(route, String(after.frames - before.frames), String(Object.keys(after.paints).filter((id) => after.paints[id] !== before.paints[id]).length));
    await page.close();
  }
}
