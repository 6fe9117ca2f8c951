// The bag, the gasket and the race as things to play with, and the bag's two charts together.
import { expect, PHONE, test } from "./app.mjs";

test("the curve zooms out to the natural guess, which a bag of one kind needs", async ({ app, page }) => {
  await app.open("#/bag");
  const zoom = page.locator("[name=zoom]");
  const summary = page.locator("#bag-curve-summary");
  await expect(summary).not.toContainText("nothing were put back");
  await zoom.click();
  await app.linkHas("zoom", "all");
  await expect(summary).toContainText("it would fall from 66.67% to 1.96%");
  await zoom.click();
  await expect(page).toHaveURL(/#\/bag$/);
  await app.type("milk", "0");
  await expect(zoom).toHaveAttribute("aria-disabled", "true");
});

test("pointing at either of the bag's charts marks the same bag on the other", async ({ app, page }) => {
  await app.open("#/bag?span=20");
  await app.isDrawn("bag-heatmap");
  for (const [from, other] of [["bag-heatmap", "bag-curve"], ["bag-curve", "bag-heatmap"]]) {
    await page.locator(`#${from}`).hover();
    const reading = page.locator(`#${from}-reading`);
    await expect(reading).toContainText("to end on milk");
    await expect(page.locator(`#${other}-reading`)).toHaveText(await reading.textContent());
    await expect(page.locator(`.${other} .cursor`)).toBeVisible();
  }
});

test("a curve that was painted in parts during a drag is the curve painted whole", async ({ app, page }) => {
  await app.open("#/bag");
  await app.isDrawn("bag-curve");
  const pixels = () => page.locator("#bag-curve").evaluate((canvas) => [...canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data]);
  await app.slider("milk").evaluate(async (slider) => {
    for (const milk of [1, 3, 5, 9, 20, 60, 4]) {
      slider.value = milk;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    }
  });
  await app.linkHas("milk", "4");
  const inParts = await pixels();
  await page.reload();
  await app.isDrawn("bag-curve");
  // A clip changes how an edge is smoothed, by a trace.
  await expect.poll(async () => (await pixels()).filter((level, index) => Math.abs(level - inParts[index]) > 60).length).toBe(0);
});

test("the gasket arrives turning, and then rests", async ({ app }) => {
  await app.open("#/gasket?n=8");
  await app.isDrawn("gasket-plot");
  const isStill = async () => {
    const before = await app.picture("gasket-plot");
    await app.page.waitForTimeout(300);
    return before === (await app.picture("gasket-plot"));
  };
  expect(await isStill()).toBe(false);
  await expect.poll(isStill).toBe(true);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap on the bag draws, and a simulation pours onto the piles, which wait for something to hold", async ({ app, page }) => {
    await app.open("#/bag?seed=3");
    await expect(page.locator(".thought, #bag-convergence")).toHaveCount(0);
    await expect(page.locator(".piles")).toHaveCSS("opacity", "0");
    await page.locator(".by-hand .sack").tap({ force: true });
    await expect(page.locator(".commentary")).toContainText("You eat");
    await expect(page.locator(".thought")).toBeVisible();
    await page.locator("#bag-eat-many").tap();
    await app.shows("bag-simulated", /\/100000$/);
    const milk = Number((await app.value("bag-simulated")).split("/")[0]);
    await expect(page.locator(".poured")).toContainText([milk, 100_000 - milk].map((count) => count.toLocaleString("en")));
    await expect(page.locator(".piles")).toBeInViewport({ ratio: 1 });
    await app.shows("bag-tally", "0/0");
    await app.isDrawn("bag-convergence");
    const place = () => app.slider("milk").evaluate((slider) => slider.getBoundingClientRect().top + scrollY);
    const before = await place();
    await app.slider("milk").fill("5");
    await expect(page.locator(".piles")).toHaveCSS("opacity", "0");
    expect(await place(), "the slider holds still as the piles go").toBe(before);
  });

  test("a refusal under the bag's sliders is on the screen, and the sliders are long enough", async ({ app, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await app.open("#/bag");
    expect((await app.slider("milk").boundingBox()).width).toBeGreaterThan(140);
    await app.box("dark").evaluate((box) => box.scrollIntoView({ block: "end" }));
    await app.type("dark", "lots");
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 0.95 });
  });

  test("the gasket doubles into copies, with its size in view", async ({ app, page }) => {
    await app.open("#/gasket?n=8");
    for (const part of [page.locator("#gasket-plot"), app.slider("n")]) await expect(part).toBeInViewport({ ratio: 1 });
    await page.locator("#gasket-double").tap();
    await app.shows("gasket-count", "257");
    await expect(page.locator("#gasket-plot-summary")).toContainText("four copies of the cloud of size 8");
    await app.type("n", "12");
    await expect(page.locator("#gasket-double")).toHaveAttribute("aria-disabled", "true");
    await expect(page.locator("#gasket-plot-summary")).not.toContainText("copies");
  });

  test("the race's tab leads to you, the computer and Play, which counts to three", async ({ app, page }) => {
    await app.open("#/bar");
    await page.locator("nav").getByText("Race").tap();
    await app.linkHas("mode", "steady");
    await expect(app.box("a")).toBeHidden();
    await page.locator(".countdown").evaluate((count) => {
      window.counted = [];
      new MutationObserver(() => window.counted.push(count.textContent)).observe(count, { childList: true });
    });
    await app.button("Play").tap();
    await expect.poll(() => page.evaluate(() => window.counted.join(""))).toBe("321");
  });
});
