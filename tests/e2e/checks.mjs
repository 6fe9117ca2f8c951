// What may be wrong with any screen.
import { readFileSync } from "node:fs";
import { expect } from "./app.mjs";

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

/** Whatever sticks out, overlaps, or would make an iPhone zoom in. It runs in the page. */
export function clashes() {
  const parts = [...document.querySelectorAll("button, input:not([type=radio]), canvas, .readout, summary, a, math, .board, h1, h2")]
    .filter((part) => part.checkVisibility() && !part.closest(".moves, .over .board-frame"))
    .map((part) => [part, part.getBoundingClientRect()]);
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const odd = parts.filter(([part, box]) => box.right > innerWidth || box.left < 0 || parts.some(([other, its]) => !other.contains(part) && !part.contains(other) && overlap(box, its)));
  const tiny = [...document.querySelectorAll("input[type=text], textarea, select")].filter((box) => parseFloat(getComputedStyle(box).fontSize) < 16);
  return [...[...odd.map(([part]) => part), ...tiny].map((part) => part.outerHTML.slice(0, 100)), ...(document.documentElement.scrollWidth > innerWidth ? ["scrolls"] : [])];
}

export async function expectAccessible(page, what) {
  if (!(await page.evaluate(() => window.axe?.version))) await page.evaluate(AXE);
  const faults = await page.evaluate(async () => {
    // Describing every element that passes would take most of the time.
    const { violations } = await window.axe.run({ resultTypes: ["violations"], selectors: false, rules: { "target-size": { enabled: true } } });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 120)}`));
  });
  expect.soft(faults, what).toEqual([]);
}

/** Waits for its results, and opens its folds. */
export async function showFully(app) {
  const link = app.page.url();
  if (link.includes("#/bag")) await app.page.locator(".by-hand .actions button").last().click();
  if (link.includes("#/lab")) await app.isDrawn("lab-map");
  if (link.includes("prove=on")) await app.shows("lab-proof", /./);
  await expect(app.page.locator("progress")).toHaveCount(0);
  await app.unfold();
  await app.page.evaluate(() => scrollTo(0, 0));
}
