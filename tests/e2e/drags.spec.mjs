// What a drag does in each frame, and what it leaves for later. Where that turns on time, the page's clock is held.
import { expect, test } from "./app.mjs";

async function holdClock(app, link) {
  await app.page.clock.install();
  await app.open(link);
  await app.page.clock.pauseAt(await app.page.evaluate(() => Date.now() + 5000));
}

const nextFrame = (page) => page.clock.runFor(20);

/** Presses a slider, and moves it to each stop in turn. */
async function slideTo(slider, ...stops) {
  await slider.dispatchEvent("pointerdown");
  for (const stop of stops) await slider.fill(String(stop));
}

test("in a slide, a readout follows in the same frame, and prose at a pause", async ({ app, page }) => {
  await holdClock(app, "#/bag");
  await slideTo(app.slider("milk"), 3, 4, 8);
  await nextFrame(page);
  await expect(page.locator("#bag-chance")).toHaveText("50%");
  await expect(page.locator("#bag-curve-summary")).toContainText("3 milk");
  await page.clock.runFor(200);
  await expect(page.locator("#bag-curve-summary")).toContainText("8 milk");
});

test("of a frame's steps only the last is taken, and a release loses none", async ({ app, page }) => {
  await holdClock(app, "#/gasket");
  await slideTo(app.slider("n"), 5);
  await expect(app.box("n")).toHaveValue("5");
  await slideTo(app.slider("n"), 6, 7, 8);
  await expect(app.box("n")).toHaveValue("5");
  await nextFrame(page);
  await app.shows("gasket-count", "65");
  await slideTo(app.slider("n"), 9, 10);
  await app.slider("n").dispatchEvent("pointerup");
  await expect(app.box("n")).toHaveValue("10");
  await app.linkHas("n", "10");
});

test("a step that waits for its frame does no harm once its page has gone", async ({ app, page }) => {
  await holdClock(app, "#/gasket");
  await slideTo(app.slider("n"), 5, 6);
  await page.evaluate(() => (location.hash = "#/bag"));
  await app.shows("bag-chance", /./);
  await nextFrame(page);
  await app.type("milk", "8");
  await app.near("bag-chance", 0.5);
});

test("the cloud turns as far in one frame as in many", async ({ app, page }) => {
  const pictures = [];
  await page.clock.install();
  for (const isOneFrame of [true, false]) {
    await page.clock.resume();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await app.openAfresh("#/gasket?n=16");
    await app.isDrawn("gasket-plot");
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
    const from = await app.at(page.locator("#gasket-plot"));
    await app.redraws("gasket-plot", async () => {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      for (const right of [32, 64, 96]) {
        await page.mouse.move(from.x + right, from.y);
        if (!isOneFrame) await nextFrame(page);
      }
      await page.mouse.up();
      await nextFrame(page);
    });
    pictures.push(await app.picture("gasket-plot"));
  }
  expect(pictures[0]).toBe(pictures[1]);
});

const openCharts = async (app, link) => (await app.open(link), await app.uncover(app.slider("peas")), app.uncover(app.page.locator("#race-strategy")));

test("a chart far out of sight waits for the release, and is then up to date", async ({ app, page }) => {
  await openCharts(app, "#/race?peas=60");
  await app.isDrawn("race-strategy");
  const expected = await app.picture("race-strategy");
  await openCharts(app, "#/race");
  await app.isDrawn("race-strategy");
  const before = await app.picture("race-strategy");
  const chart = page.locator("#race-strategy");
  await app.slider("peas").dispatchEvent("pointerdown");
  await expect(chart).toBeHidden();
  await expect(page.locator("#race-map")).toBeVisible();
  await slideTo(app.slider("peas"), 50, 60);
  await expect(page.locator("#tab-race")).toHaveAttribute("href", /peas=60/);
  expect(await app.picture("race-strategy")).toBe(before);
  await app.slider("peas").dispatchEvent("pointerup");
  await expect(chart).toBeVisible();
  await expect.poll(() => app.picture("race-strategy")).toBe(expected);
});

test("a key that is still held when the window is left holds nothing back", async ({ app, page }) => {
  await openCharts(app, "#/race");
  await app.isDrawn("race-strategy");
  await app.slider("peas").focus();
  for (let press = 0; press < 3; press++) await page.keyboard.down("ArrowRight");
  await expect(page.locator("#race-strategy")).toBeHidden();
  await page.evaluate(() => dispatchEvent(new FocusEvent("blur")));
  await expect(page.locator("#race-strategy")).toBeVisible();
});

test("a held Tab reaches every chart, and a held press leaves none out of a print", async ({ app, page }) => {
  await openCharts(app, "#/race");
  const chart = page.locator("#race-strategy");
  await page.locator("#page h1").dispatchEvent("keydown", { key: "Alt", repeat: true });
  await expect(chart).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(chart).toHaveCSS("visibility", "visible");
  await page.emulateMedia({ media: "screen" });
  await expect(chart).toBeHidden();
  await page.locator("#page h1").dispatchEvent("keydown", { key: "Tab", repeat: true });
  await expect(chart).toBeVisible();
});

test("what waits in a slide is there at its pause, or at its end if it is out of sight", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 600 });
  for (const [route, key, part, attribute] of [["bar", "x", "[data-cut=z0]", "aria-label"], ["lab", "n", "[type=range][name=slice]", "max"], ["bag", "milk", "#tab-bag", "href"]]) {
    await app.follow(`#/${route}`);
    await app.unfold();
    await slideTo(app.slider(key), 20, 21, 22);
    await expect(page.locator(part)).toHaveAttribute(attribute, /22/);
  }
  await slideTo(app.slider("milk"), 9, 8);
  await app.slider("milk").dispatchEvent("pointerup");
  await app.shows("bag-fraction", "1/2");
});

test("the lab tells of the bar just picked, though its card is out of sight", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 500 });
  await app.open("#/lab?shape=(x+z)/4&n=16&slice=x5");
  await app.isDrawn("lab-map");
  await page.locator("#lab-map").evaluate((map) => map.scrollIntoView({ block: "end" }));
  for (const [key, bar] of [["Home", "{5,0,0}"], ["ArrowRight", "{5,0,1}"]]) {
    await page.locator("#lab-map").press(key);
    await page.keyboard.press("Enter");
    await expect(app.lastSpoken()).toContainText(`${bar} is`);
    await expect(page.locator(".lab-picked")).not.toBeInViewport();
  }
});
