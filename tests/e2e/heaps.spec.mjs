// The lab's games with typed moves. Their tables and proofs are tested natively.
import { expect, PHONE, reference, test } from "./app.mjs";

const TWO_HEAPS = "#/lab?game=x'<x;y'<y";
const typeMoves = async (app, text) => {
  await app.box("game").fill(text);
  await app.box("game").blur();
};

test("one reference game of each kind comes out the same in the browser", async ({ app }) => {
  for (const row of reference("games", ({ play, proof, claim }) => [play, proof.replace(/[\d,]+/, "false"), !claim].join())) {
    await app.follow(`#/lab?prove=on&${["play", "n", "claim", "where", "game"].map((key) => `${key}=${encodeURIComponent(row[key])}`).join("&")}`);
    const shown = () => Promise.all(["bars", "p-count", "proof"].map((id) => app.value(`lab-${id}`)));
    await expect.poll(shown, { timeout: 30_000 }).toEqual([row.positions, row.losing, row.proof]);
  }
});

test("a typed game lists its moves, wraps its strip, is proved, and outlasts the bar and a reload", async ({ app, page }) => {
  await app.open("#/lab");
  await page.getByLabel("Any game").check();
  await typeMoves(app, "x’ = x-1\nx’ = x-2");
  await expect(page.locator("#lab-options-from")).toHaveText("From {6,0,0} you can move to {4,0,0}, {5,0,0}.");
  await app.type("claim", "G = x mod 3");
  await app.shows("lab-verdict", "holds");
  await app.redraws("lab-map", () => app.type("wrap", "3"));
  await page.getByLabel("A chocolate bar").check();
  await app.shows("lab-bars", "1734");
  await page.reload();
  await page.getByLabel("Any game").check();
  await app.linkHas("wrap", "3");
  await page.locator("#lab-prove").click();
  await app.shows("lab-proof", "proved");
  await expect(page.locator("#lab-proof")).toBeInViewport();
  expect((await app.download(page.locator("#lab-save-mona"))).bytes.toString()).toContain("m2l-str;");
});

test("a game that circles or grows is refused with an example, and its text stays", async ({ app, page }) => {
  await app.open(TWO_HEAPS);
  for (const [text, example] of [["x' <= x", "{0,0,0} → {0,0,0}"], ["x > 5000 and x' = x+1", "{5001,0,0}"], ["x < 3", "x'"]]) {
    await typeMoves(app, text);
    await expect(page.locator(".formulas [role=alert]")).toContainText(example);
    await expect(app.box("game")).toHaveValue(text);
    await expect(page.locator("#lab-verdict, #lab-map")).toHaveCount(0);
  }
  await typeMoves(app, "x' < x");
  await app.shows("lab-p-count", "1");
});

test("long work shows its progress, and can be stopped", async ({ app, page }) => {
  await app.open("#/lab?game=x' < x and isqrt(x*x') >= isqrt(x') and ilog2(x*x') >= 0");
  await app.shows("lab-p-count", "1");
  await expect(page.locator("#lab-not-looked-for")).toBeVisible();
  await app.type("n", "10000");
  await expect(page.locator(".lab-map progress")).toBeVisible();
  await page.locator("#lab-stop-table").click();
  await expect(page.locator(".lab-map progress")).toHaveCount(0);
  expect(await app.value("lab-p-count")).toBeNull();
  await app.type("n", "40");
  await app.shows("lab-p-count", "1");
});

test("a game on heaps is won by keyboard, and its link replays it", async ({ app, page }) => {
  await app.open(`${TWO_HEAPS}&start=3,1,0&opponent=perfect`);
  const slider = (heap) => page.locator(`[data-heap=${heap}] input`);
  await app.shows("lab-status", "you");
  for (const key of ["ArrowLeft", "ArrowLeft", "Enter"]) await slider("x").press(key);
  await expect.poll(() => app.value("lab-position")).toMatch(/^(0,1|1,0),0$/);
  await app.shows("lab-status", "you");
  const last = (await app.value("lab-position")).startsWith("1") ? "x" : "y";
  for (const key of ["ArrowLeft", "Enter", "Enter"]) await slider(last).press(key);
  await app.shows("lab-status", "you-won");
  await expect.poll(() => page.url()).toMatch(/moves=1,1,0;.*;0,0,0/);
  await app.openAfresh(new URL(page.url()).hash);
  await app.shows("lab-status", "you-won");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap on a chocolate chooses a move, and only the button makes it", async ({ app, page }) => {
    await app.open("#/lab?game=x'<x;y'<y;x-x'=y-y'>0&start=4,5,0&opponent=human");
    const tap = async (heap, place) => {
      const { width } = await page.locator(`[data-heap=${heap}] svg`).boundingBox();
      await page.locator(`[data-heap=${heap}] svg`).tap({ position: { x: ((place + 0.5) * width) / 10, y: width / 20 } });
    };
    await tap("x", 1);
    await expect(page.locator("#lab-confirm")).toContainText("{1,5,0}");
    await tap("y", 2);
    await expect(page.locator("#lab-confirm")).toContainText("{1,2,0}");
    await app.shows("lab-position", "4,5,0");
    await expect(page.locator("#lab-confirm")).toBeInViewport({ ratio: 1 });
    await page.locator("#lab-confirm").tap();
    await app.shows("lab-position", "1,2,0");
    await page.locator("#lab-undo").tap();
    await app.shows("lab-position", "4,5,0");
  });
});
