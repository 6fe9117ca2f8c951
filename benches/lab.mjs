// The lab's worker beside a plain mex in native Rust, and the page and worker at the lab's limits.
import { execFileSync } from "node:child_process";
import { judged, median, megabytes, open, readProbe, row, table, timeChange, wasmMemory } from "./harness.mjs";

const ROUNDS = 9;
const CLAIM = "P iff x xor y xor z = 0";

/** @typedef {{ onmessage: (event: Event) => void, postMessage: () => void, spent: number, requests: Event[] }} Clocked */

/** Runs in the worker: keeps its requests, and adds up the time that it spends on them. */
function clockRequests() {
  const scope = /** @type {Clocked} */ (/** @type {unknown} */ (self));
  const answer = scope.onmessage;
  scope.requests = [];
  scope.onmessage = (event) => {
    const began = performance.now();
    answer(event);
    scope.spent += performance.now() - began;
    scope.requests.push(event);
  };
}

/**
 * Runs in the worker: does the kept requests again, with the page at rest. The first few change its table, and are not timed.
 * @param {number} untimed
 */
function replayRequests(untimed) {
  const scope = /** @type {Clocked} */ (/** @type {unknown} */ (self));
  const { postMessage } = scope;
  scope.postMessage = () => {};
  for (const [index, request] of scope.requests.splice(0).entries()) {
    if (index === untimed) scope.spent = 0;
    scope.onmessage(request);
  }
  scope.postMessage = postMessage;
  return scope.spent;
}

/** @param {import("./harness.mjs").Bench} bench */
async function speed(bench) {
  const page = await open(bench, "#/lab?shape=(x+z)/2");
  const [worker] = page.workers();
  await worker.evaluate(clockRequests);
  /**
   * @param {Record<string, string | number>} values
   * @param {string} readout
   */
  const workerTime = async (values, readout) => {
    await worker.evaluate("self.spent = 0");
    await timeChange(page, values, `#${readout}[data-value]`);
    await page.waitForTimeout(150);
    return Number(await worker.evaluate("self.spent"));
  };
  /** @type {number[]} */
  const plain = [];
  /** @type {number[]} */
  const solved = [];
  /** @type {number[]} */
  const undisturbed = [];
  /** @type {number[]} */
  const tested = [];
  for (let round = 0; round < ROUNDS; round++) {
    const [losing, greatest, seconds] = execFileSync(`${process.env.BUILT}/worker/examples/plain_mex`, ["128"]).toString().split(" ");
    plain.push(1000 * Number(seconds));
    await worker.evaluate("self.requests = []");
    // The page keeps its last verdict, so another must take its place.
    await workerTime({ claim: "N", n: 127 }, "lab-verdict");
    await workerTime({ claim: "" }, "lab-p-count");
    const untimed = Number(await worker.evaluate("self.requests.length"));
    solved.push(await workerTime({ n: 128 }, "lab-p-count"));
    undisturbed.push(await worker.evaluate(replayRequests, untimed));
    tested.push(await workerTime({ claim: CLAIM }, "lab-verdict"));
    const shown = await Promise.all(["#lab-p-count", "#lab-max-grundy"].map((id) => page.locator(id).getAttribute("data-value")));
    if (shown.join() !== `${losing},${greatest}`) throw new Error(`the page found ${shown}, and the baseline ${losing},${greatest}`);
  }
  const [baseline, app, alone, claim] = [plain, solved, undisturbed, tested].map(median);
  table("The lab, on (x+z)/2 with n = 128", "Worker", "Baseline", "Ratio", "Target");
  for (const [work, time] of Object.entries({ "The table, while the page redraws": app, "The table, with the page at rest": alone })) {
    row(work, `${time.toFixed(1)} ms`, `${baseline.toFixed(1)} ms`, `${(baseline / time).toFixed(1)}× as fast`, `≥ 25×: ${judged(baseline / time >= 25)}`);
  }
  row("A claim, against the table", `${claim.toFixed(1)} ms`, `${app.toFixed(1)} ms`, `${(claim / app).toFixed(2)}× as long`, `≤ 2×: ${judged(claim / app <= 2)}`);
  await page.close();
}

/** @param {import("./harness.mjs").Bench} bench */
async function limits(bench) {
  table("At the lab's limits, with a pass and a claim", "Bars", "Time", "Wasm memory", "Longest task", "≤ 100 ms and 256 MB");
  for (const [shape, n] of [["1024", 138], ["301", 256], ["4*min(x,z)*z//256", 256]]) {
    const page = await open(bench, `#/lab?shape=${shape}&n=1&play=pass&claim=${CLAIM}`, { ratio: 2 });
    await page.evaluate("probe.longestTask = 0");
    const time = await timeChange(page, { n }, "#lab-verdict[data-value]");
    await page.waitForTimeout(300);
    const bars = await page.locator("#lab-bars").textContent();
    const memory = await wasmMemory(page);
    const { longestTask } = await readProbe(page);
    const task = longestTask ? `${longestTask} ms` : "under 50 ms";
    row(`${shape}, n = ${n}`, String(bars), `${Math.round(time)} ms`, megabytes(memory), task, judged(longestTask <= 100 && memory < 256e6));
    await page.close();
  }
}

/** @param {import("./harness.mjs").Bench} bench */
export async function lab(bench) {
  await speed(bench);
  await limits(bench);
}
