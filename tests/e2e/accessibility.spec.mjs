// For a reader with a keyboard or a screen reader, or who wants no motion or cannot tell colours apart.
import { expect, test } from "./app.mjs";
import { showFully } from "./checks.mjs";

test("every tab stop shows its focus, in sight", async ({ app, page }) => {
  for (const link of ["#/bar", "#/gasket", "#/bag?trials=100", "#/race", "#/lab"]) {
    await app.follow(link);
    await showFully(app);
    await app.openMenu();
    await page.locator("#credits-fold > summary").focus();
    await page.evaluate(() => {
      window.stops = [];
      onkeyup = ({ key, target: focused }) => {
        if (key !== "Tab") return;
        const box = focused.getBoundingClientRect();
        const ring = focused.dataset.cut ? getComputedStyle(focused.firstElementChild).strokeWidth : getComputedStyle(focused).outlineWidth;
        const isSeen = [0.1, 0.5, 0.9].some((down) => focused.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height * down)));
        window.stops.push({ name: focused.id || focused.outerHTML.slice(0, 80), isMarked: ring === (focused.dataset.cut ? "16px" : "3px"), isSeen });
      };
    });
    await page.keyboard.down("Shift");
    while ((await page.evaluate(() => window.stops.at(-1)?.name)) !== "tab-bar") await page.keyboard.press("Tab");
    await page.keyboard.up("Shift");
    expect(await page.evaluate(() => window.stops.filter(({ isMarked, isSeen }) => !isMarked || !isSeen)), link).toEqual([]);
  }
});

test("reduced motion is respected", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open("#/bar?opponent=human");
  await app.handle("x3").click();
  await expect(page.locator(".fall")).toHaveCSS("animation-name", "none");
  await app.open("#/gasket");
  await app.isDrawn("gasket-plot");
  const pictures = await app.button("Turn to the gasket").evaluate(async (button) => {
    const seen = new Set();
    button.click();
    for (let frame = 0; frame < 20; frame++) seen.add(await new Promise(requestAnimationFrame).then(() => document.querySelector("canvas").toDataURL()));
    return seen.size;
  });
  expect(pictures).toBe(2);
});

test("marks differ by more than colour", async ({ app, page }) => {
  await app.follow("#/bar?hints=on");
  await expect(page.locator(".board .bitter-mark")).toBeVisible();
  await expect(page.locator('.handle:has([rx="24"])')).toHaveText(["x3", "y1", "z4"]);

  const greysAlong = (canvas, [across, down, length]) => {
    const { data } = canvas.getContext("2d").getImageData(canvas.width * across, canvas.height * down, length, 1);
    return Array.from({ length }, (_, x) => 0.21 * data[4 * x] + 0.72 * data[4 * x + 1] + 0.07 * data[4 * x + 2]);
  };
  await app.follow("#/bag");
  await app.isDrawn("bag-heatmap");
  // Two that are all arcs, and eight with straight sides.
  const outlines = await page.locator(".by-hand > .bag-scene .sweet > :first-child").evaluateAll((paths) => paths.map((path) => path.getAttribute("d").split("M").slice(1)));
  expect(outlines.map((sweets) => sweets.map((outline) => /[hv]/.test(outline)))).toEqual([Array(2).fill(false), Array(8).fill(true)]);
  const [[darkSide], [milkSide]] = await Promise.all([[0.2, 0.25, 1], [0.9, 0.85, 1]].map((at) => page.locator("#bag-heatmap").evaluate(greysAlong, at)));
  expect(milkSide - darkSide).toBeGreaterThan(100);

  await app.follow("#/race");
  await app.isDrawn("race-map");
  const texture = async (at) => {
    const greys = await page.locator("#race-map").evaluate(greysAlong, at);
    return Math.max(...greys) - Math.min(...greys);
  };
  expect(await texture([0.15, 0.25, 60])).toBeGreaterThan(20);
  expect(await texture([0.85, 0.85, 60])).toBeLessThan(3);
});

test("both sides' moves are spoken, repeats too, and the focus stays on the board", async ({ app, page }) => {
  await app.open("#/bar?seed=1");
  for (let round = 0; round < 2; round++) {
    await page.evaluate(() => document.querySelectorAll("#announcements p").forEach((line) => (line.dataset.old = "")));
    await app.handle("x3").press("Enter");
    await expect(page.locator("#announcements p:not([data-old])")).toHaveText(["You cut x3, leaving {3,7,6}.", /^The computer cut \w+, leaving/]);
    await expect(page.locator(".board :focus")).toHaveAccessibleName("x3, leaves {3,7,6}");
    await page.keyboard.press("Enter");
    await expect(page.locator("[data-cut]:focus")).toHaveCount(1);
    await expect.poll(() => app.key("moves")).toMatch(/^x3,\w+$/);
    await page.locator("#bar-undo").click();
  }
});

test("a change of page puts the focus on its heading", async ({ app, page }) => {
  await app.open("#/bar");
  await page.locator("#tab-bag").press("Enter");
  await expect(page.getByRole("heading", { name: "The bag of chocolates" })).toBeFocused();
});

test("a button that goes leaves the focus where the reader will want it", async ({ app, page }) => {
  await app.follow("#/bar?start=2,0,3&moves=z1,x1,z0,x0");
  await app.button("Show the mistake").press("Enter");
  await expect(app.handle("z1")).toBeFocused();
  await app.follow("#/gasket");
  await app.isDrawn("gasket-plot");
  await page.locator("#gasket-plot").press("Enter");
  await app.button("Put it down").press("Enter");
  await expect(page.locator(".picked")).toBeFocused();
});

test("in forced colours, the lab's floor signs keep their feet and its winning moves are filled", async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await app.open("#/lab?shape=(x+z)/4&n=16&claim=P or x < 3");
  await app.unfold();
  await expect(page.locator(".lab-picked h2")).toHaveText("The position {3,0,0}");
  await expect(page.locator(".floor").first()).toHaveCSS("background-image", /gradient/);
  const fill = (cells) => page.locator(cells).first().evaluate((cell) => getComputedStyle(cell).backgroundColor);
  expect(await fill(".options .wins")).not.toBe(await fill(".options li:not(.wins)"));
});
