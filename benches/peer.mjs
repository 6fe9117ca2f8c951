// The bag's curve and heatmap in Plotly, in the same places as ours, and dragged by the same mouse.
import { watchDrag } from "./frames.mjs";
import { judged, median, open, row, table } from "./harness.mjs";

const MILK = "input[type=range][name=milk]";
const TARGET = 4;

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */
/** @typedef {{ boxes: Box[], ranges: number[][] }} Scene */

/**
 * Where the app has its slider and its charts, and the curve's span and the map's size at each stop.
 * @param {string} milk
 * @returns {Promise<Scene>}
 */
async function readScene(milk) {
  /** @param {string} selector */
  const input = (selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));
  const ranges = [];
  for (const value of [...Array(101).keys(), 2]) {
    Object.assign(input(milk), { value }).dispatchEvent(new Event("input"));
    await new Promise(requestAnimationFrame);
    ranges[value] = ["span", "size"].map((key) => Number(input(`[type=text][name=${key}]`).value));
  }
  return { boxes: [milk, "#bag-curve", "#bag-heatmap"].map((part) => input(part).getBoundingClientRect().toJSON()), ranges };
}

/**
 * Its table is made beforehand, it draws at most once a frame, and its page has nothing else on it.
 * @param {Scene} scene
 */
function showInPlotly({ boxes, ranges }) {
  const side = Math.max(...ranges.flat(), 100);
  /** @type {number[][][]} */
  const [chance, onMilk, onDark] = [0, 1, 2].map(() => Array.from({ length: side + 1 }, (_, milk) => [Number(milk > 0), ...Array(side).fill(0)]));
  for (let m = 1; m <= side; m++) {
    for (let d = 1; d <= side; d++) {
      const n = m + d;
      const eatMilk = onMilk[m - 1][d];
      const eatDark = onDark[m][d - 1];
      chance[m][d] = (m * eatMilk + d * eatDark) / n;
      onMilk[m][d] = (m * n * eatMilk + d * d * eatDark) / (n * n - m * d);
      onDark[m][d] = (m * m * eatMilk + d * n * eatDark) / (n * n - m * d);
    }
  }
  const [slider, curve, heatmap] = boxes.map(({ x, y, width, height }, index) => {
    const element = document.body.appendChild(document.createElement(index ? "div" : "input"));
    element.style.cssText = `position: fixed; margin: 0; left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
    return element;
  });
  const milkSlider = Object.assign(/** @type {HTMLInputElement} */ (slider), { type: "range", name: "milk", value: "2" });
  const { Plotly } = Object.assign(/** @type {{ Plotly: { react: (...parts: unknown[]) => unknown } }} */ (/** @type {unknown} */ (window)), { probe: { paints: {} } });
  /** @param {number} length */
  const upTo = (length) => Array.from({ length }, (_, index) => index + 1);
  /** @param {string[]} names */
  const layout = (...[title, x, y]) => ({ title: { text: title }, xaxis: { title: { text: x } }, yaxis: { title: { text: y } }, legend: { orientation: "h" }, margin: { l: 58, r: 20, t: 70, b: 42 } });
  const draw = () => {
    const milk = milkSlider.valueAsNumber;
    const [darks, counts] = ranges[milk].map(upTo);
    const lines = [darks.map((dark) => chance[milk][dark]), darks.map(() => (milk ? 0.5 : 0))].map((y) => ({ x: darks, y, mode: "lines" }));
    Plotly.react(curve, [...lines, { x: [8], y: [chance[milk][8]], mode: "markers" }], layout(`${milk} milk`, "Dark chocolates", "Chance"));
    const cells = { type: "heatmap", x: counts, y: counts, z: counts.map((dark) => counts.map((milk) => chance[milk][dark])) };
    Plotly.react(heatmap, [cells, { x: [milk], y: [8], mode: "markers" }], layout("Every bag", "Milk chocolates", "Dark chocolates"));
  };
  let frame = 0;
  milkSlider.oninput = () => (cancelAnimationFrame(frame), (frame = requestAnimationFrame(draw)));
  draw();
  return chance[2][8];
}

/** @param {import("./harness.mjs").Bench} bench */
export async function peer(bench) {
  const app = await open(bench, "#/bag", { ratio: 2 });
  const plotly = await bench.browser.newPage({ viewport: app.viewportSize(), deviceScaleFactor: 2 });
  await plotly.addScriptTag({ path: "node_modules/plotly.js-cartesian-dist-min/plotly-cartesian.min.js" });
  const chance = await plotly.evaluate(showInPlotly, await app.evaluate(readScene, MILK));
  if (!(Math.abs(chance - Number(await app.locator("#bag-chance").getAttribute("data-value"))) < 1e-9)) throw new Error("the peer draws another game");
  /** @type {number[]} */
  const ours = [];
  /** @type {number[]} */
  const theirs = [];
  for (let round = 0; round < 7; round++) {
    ours.push((await watchDrag(app, MILK, "bag-curve")).busy);
    theirs.push((await watchDrag(plotly, MILK, "")).busy);
  }
  const ratio = median(theirs) / median(ours);
  table("Main thread for a frame", "App", "Plotly", "Ratio", "Target");
  row("A drag of milk", ...[ours, theirs].map((times) => `${median(times).toFixed(1)} ms`), `${ratio.toFixed(2)}×`, `≥ ${TARGET}×: ${judged(ratio >= TARGET)}`);
  await Promise.all([app.close(), plotly.close()]);
}
