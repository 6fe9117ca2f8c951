// What a drag does in each frame, and what it leaves for later. The page's clock is held, so nothing here is timed.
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
  await expect(page.locator(".commentary")).toContainText("3 milk");
  await page.clock.runFor(200);
  await expect(page.locator(".commentary")).toContainText("8 milk");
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
    await app.open("#/gasket?n=16");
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
    });
    pictures.push(await app.picture("gasket-plot"));
  }
  expect(pictures[0]).toBe(pictures[1]);
});

test("a chart far out of sight waits for the release, and is then up to date", async ({ app, page }) => {
  await app.open("#/race?peas=60");
  await app.isDrawn("race-strategy");
  const expected = await app.picture("race-strategy");
  await app.open("#/race");
  await slideTo(app.slider("peas"), 50, 60);
  await expect(page.locator("#race-strategy")).toBeHidden();
  await expect(page.locator("#race-map")).toBeVisible();
  await app.slider("peas").dispatchEvent("pointerup");
  await expect(page.locator("#race-strategy")).toBeVisible();
  await expect.poll(() => app.picture("race-strategy")).toBe(expected);
});

test("what waits in a slide is all there at its pause", async ({ app, page }) => {
  await app.open("#/bag?milk=90");
  await app.shows("bag-fraction", /./);
  const fraction = await app.value("bag-fraction");
  await app.open("#/bag");
  await slideTo(app.slider("milk"), 70, 80, 90);
  await app.shows("bag-fraction", fraction);
  await expect(page.locator("#tab-bag")).toHaveAttribute("href", /milk=90/);

  await app.open("#/bar");
  await app.unfold();
  await slideTo(app.slider("x"), 20, 21, 22);
  await expect(app.handle("z0")).toHaveAccessibleName(/22/);

  await app.open("#/lab");
  await slideTo(app.slider("n"), 20, 21, 22);
  await expect(app.slider("slice")).toHaveAttribute("max", "22");
});
