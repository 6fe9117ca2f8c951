// The prover in the browser, beside MONA on the scripts that it exports.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { judged, median, megabytes, open, row, table, timeChange, wasmMemory } from "./harness.mjs";

const ROUNDS = 5;

/**
 * Runs in the page: the time from each request to the prover until its last reply, which leaves out the worker's start.
 */
function clockProver() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (/** @type {unknown} */ message) {
    const began = performance.now();
    this.addEventListener("message", () => Object.assign(window, { lastReply: performance.now() - began }));
    Reflect.apply(postMessage, this, [message]);
  };
}

/** Runs in the page: the time from a press of the button until the verdict is there. */
async function pressProve() {
  const began = performance.now();
  document.getElementById("lab-prove")?.click();
  while (!document.querySelector("#lab-proof[data-value]")) await new Promise((resolve) => setTimeout(resolve));
  return [performance.now() - began, Object(window).lastReply];
}

/** @param {string} name */
function rowsOf(name) {
  const lines = readFileSync(`tests/reference/${name}.csv`, "utf8").trim().split("\n").slice(1);
  return lines.map((line) => line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/).map((cell) => cell.replaceAll('"', "")));
}

/** @param {Record<string, string>} keys */
const labLink = (keys) => `#/lab?n=4&${new URLSearchParams(keys).toString().replaceAll("+", "%20")}`;

/** @param {string} path */
function timeMona(path) {
  const began = performance.now();
  const said = execFileSync("mona", ["-q", path]).toString();
  if (!said.includes("Formula is valid")) throw new Error(`MONA says: ${said}`);
  return performance.now() - began;
}

/** @param {import("./harness.mjs").Bench} bench */
export async function prover(bench) {
  table("The provable reference rows", "From the press", "Proving", "MONA", "Ratio", "≤ 1 s, and faster");
  for (const [shape, play, claim, where] of rowsOf("proofs").filter((cells) => cells[4] === "proved")) {
    const page = await open(bench, labLink({ shape, play, claim, where }));
    await page.evaluate(clockProver);
    /** @type {number[]} */
    const pressed = [];
    /** @type {number[]} */
    const proving = [];
    /** @type {number[]} */
    const mona = [];
    for (let round = 0; round < ROUNDS; round++) {
      await page.waitForSelector("#lab-prove");
      await page.waitForTimeout(500);
      const [whole, work] = await page.evaluate(pressProve);
      pressed.push(whole);
      proving.push(work);
      if ((await page.locator("#lab-proof").getAttribute("data-value")) !== "proved") throw new Error(`${shape} was not proved`);
      if (await page.locator("#lab-save-mona").count()) {
        const [script] = await Promise.all([page.waitForEvent("download"), page.click("#lab-save-mona")]);
        await page.click("#lab-stop");
        mona.push(timeMona(await script.path()));
      } else await page.click("#lab-stop");
    }
    const [whole, ours, theirs] = [pressed, proving, mona].map(median);
    const peer = theirs ? [`${theirs.toFixed(0)} ms`, `${(theirs / ours).toFixed(1)}×`] : ["", ""];
    row(`${shape}, ${play}, ${claim.slice(0, 5) || "no claim"}`, `${whole.toFixed(0)} ms`, `${ours.toFixed(0)} ms`, ...peer, judged(whole <= 1000 && !(theirs <= ours)));
    await page.close();
  }
}

/** @param {import("./harness.mjs").Bench} bench */
export async function games(bench) {
  table("The reference games, at their largest", "Total", "Table", "Proof", "Wasm memory", "≤ 2 s, 1 s and 256 MB");
  for (const [game, play, claim, where, , , , , expected] of rowsOf("games")) {
    const n = [10_000, 200, 48][["x", "y", "z"].filter((heap) => game.includes(`${heap}'`)).length - 1];
    const page = await open(bench, labLink({ game, play, claim, where }));
    await page.waitForSelector("#lab-p-count[data-value]");
    const solving = await timeChange(page, { n }, "#lab-p-count[data-value]");
    await page.waitForTimeout(500);
    // A claim that fails in the table needs no proof.
    const [proving] = (await page.locator("#lab-prove").count()) ? await page.evaluate(pressProve) : [];
    if (proving && (await page.locator("#lab-proof").getAttribute("data-value")) !== expected) throw new Error(`${game} did not give ${expected}`);
    const memory = await wasmMemory(page);
    const isMet = solving <= 2000 && !(proving > 1000) && memory < 256e6;
    row(`${game.slice(0, 40)}, ${play}`, String(n), `${solving.toFixed(0)} ms`, proving ? `${proving.toFixed(0)} ms` : "", megabytes(memory), judged(isMet));
    await page.close();
  }
}
