// A link to each kind of screen, and what may be wrong with its layout.
import { expect } from "./app.mjs";

export const PAGES = [
  "#/bar?hints=on&start=4,5,3&moves=x1,y2&n=x&first=nobody",
  "#/bar?challenge=2&moves=x1,z1,x0,z0",
  "#/bar?start=40,80,40&hints=on",
  "#/gasket?start=5,7,6&moves=x3",
  "#/bag?milk=20&dark=19&trials=1000",
  "#/bag?milk=10000&dark=1000&rule=restart",
  "#/bag?answers=off",
  "#/race?a=100/3&b=12.345678&p=1/7",
  "#/race?answers=off&embed=on",
  "#/race?mode=avenger&odds=on",
  "#/race?mode=best&hints=on",
  "#/gasket?answers=off",
  "#/learn",
  "#/class?results=3/10,6/10,9/20,x&simulated=on",
  "#/class?sheet=bar",
  "#/class?sheet=bag",
  "#/lab",
  "#/lab?shape=max(x//2,z//2)&play=pass&start=6,3,7&hints=on&claim=G = x xor y xor z&where=x^2&colour=G-x",
];

export async function openFully(app, link) {
  await app.open(link);
  if (link.startsWith("#/bag")) await app.page.locator(".by-hand .actions button").last().click();
  if (link.includes("lab")) await app.isDrawn("lab-map");
  await expect(app.page.locator("progress")).toHaveCount(0);
  await app.unfold();
}

/** Whatever sticks out or overlaps. It runs in the page. */
export function clashes() {
  const parts = [...document.querySelectorAll("button, input:not([type=radio]), canvas, .readout, summary, a, math, .board, h1, h2")]
    .filter((part) => part.checkVisibility() && !part.closest(".moves, .over .board-frame"))
    .map((part) => [part, part.getBoundingClientRect()]);
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const odd = parts.filter(([part, box]) => box.right > innerWidth || box.left < 0 || parts.some(([other, its]) => other !== part && overlap(box, its)));
  return [...odd.map(([part]) => part.outerHTML.slice(0, 100)), ...(document.documentElement.scrollWidth > innerWidth ? ["scrolls"] : [])];
}
