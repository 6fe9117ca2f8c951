// Time and memory at the stated limits and at a tenth of them, and over a long visit.
import { bringIntoView, DRAGS } from "./frames.mjs";
import { dragAcross, judged, median, megabytes, open, readProbe, row, table, timeChange, wasmMemory } from "./harness.mjs";

/** @type {{ work: string, link: string, keys: string[], limit: number, done: string, text?: (size: number) => string }[]} */
const JOBS = [
  { work: "Chocolates of each kind", link: "#/bag?size=20", keys: ["milk", "dark"], limit: 10_000, done: "#bag-draws[data-value]" },
  { work: "Heatmap side", link: "#/bag", keys: ["size"], limit: 1_000, done: "#bag-heatmap" },
  { work: "Gasket n", link: "#/gasket", keys: ["n"], limit: 1_024, done: "#gasket-count[data-value]" },
  { work: "Peas, with the odds map", link: "#/race?peas=1", keys: ["peas"], limit: 1_000, done: "#race-odds-a[data-value]" },
  { work: "Trials", link: "#/bag?seed=1", keys: ["trials"], limit: 1e9, done: "#bag-simulated[data-value]" },
  { work: "Results pasted", link: "#/class", keys: ["results"], limit: 200, done: "#class-pooled[data-value]", text: (size) => "3/10\n".repeat(size) },
  // Only the last row is a pupil's, so it is done once that row is built.
  { work: "Rows of a table pasted", link: "#/class", keys: ["results"], limit: 500, done: ".import [name=row]:checked", text: (size) => `Name\tMilk\tBags\n${"Ada King\t\t10\n".repeat(size - 2)}Bo\t3\t10` },
];

/**
 * @param {import("./harness.mjs").Bench} bench
 * @param {(typeof JOBS)[number]} job
 * @param {number} size
 */
async function measure(bench, { link, keys, done, text = String }, size) {
  const page = await open(bench, link, { ratio: 2 });
  if (link.includes("race")) await page.getByLabel("Show the odds").check();
  await page.evaluate("probe.longestTask = 0");
  const time = await timeChange(page, Object.fromEntries(keys.map((key) => [key, text(size)])), done);
  if (link.includes("gasket")) await dragAcross(page, "#gasket-plot", 500);
  await page.waitForTimeout(100);
  const probe = await readProbe(page);
  const memory = await wasmMemory(page);
  await page.close();
  return { ...probe, time, memory };
}

/** @param {import("./harness.mjs").Bench} bench */
export async function limits(bench) {
  table("Work", "Size", "Time", "Wasm memory, page and workers", "Longest task", "Progress shown", "≤ 100 ms and 256 MB");
  for (const job of JOBS) {
    for (const size of [Math.round(job.limit / 10), job.limit]) {
      const runs = [await measure(bench, job, size), await measure(bench, job, size), await measure(bench, job, size)];
      const memory = Math.max(...runs.map((run) => run.memory));
      const task = Math.max(...runs.map((run) => run.longestTask));
      const time = `${Math.round(median(runs.map((run) => run.time)))} ms`;
      const progress = runs.every((run) => run.hasShownProgress) ? "yes" : "no";
      row(job.work, size.toLocaleString("en"), time, megabytes(memory), task ? `${task} ms` : "under 50 ms", progress, judged(task <= 100 && memory < 256e6));
    }
  }
}

/** @param {import("./harness.mjs").Bench} bench */
export async function soak(bench) {
  const page = await open(bench, "");
  const session = await page.context().newCDPSession(page);
  table("Dragging and changing pages", "Wasm memory", "JavaScript heap", "DOM nodes", "Listeners");
  for (let minute = 1; minute <= 5; minute++) {
    // Whole rounds of every drag, so that each reading is taken on the same page in the same state.
    for (const end = Date.now() + 60_000; Date.now() < end; ) {
      for (const [route, part] of DRAGS) {
        await page.evaluate((route) => (location.hash = `#/${route}${route.includes("?") ? "&" : "?"}visit=${performance.now()}`), route);
        await page.waitForTimeout(50);
        await bringIntoView(page, part);
        await dragAcross(page, part, 450);
      }
    }
    await page.evaluate(() => (location.hash = "#/bar"));
    for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage").then(() => page.waitForTimeout(200));
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    row(`after minute ${minute}`, megabytes((await readProbe(page)).memory), megabytes(usedSize), String(nodes), String(jsEventListeners));
  }
  await page.close();
  table("One drag, without leaving the page", "Wasm memory after 10 s", "After 60 s");
  for (const [route, part] of [["bar?start=40,7,40", "[type=range][name=y]"], ["lab", "[type=range][name=n]"]]) {
    const page = await open(bench, `#/${route}`);
    await bringIntoView(page, part);
    const memoryAfter = async (/** @type {number} */ drags) => {
      for (let drag = 0; drag < drags; drag++) await dragAcross(page, part, 1000);
      return megabytes((await readProbe(page)).memory);
    };
    row(route, await memoryAfter(10), await memoryAfter(50));
    await page.close();
  }
}
