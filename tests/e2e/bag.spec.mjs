import { expect, reference, test } from "./app.mjs";

test("readouts match the reference", async ({ app }) => {
  for (const row of reference("bag", ({ rule, milk, dark }) => rule + String(milk * dark).length)) {
    await app.follow(`#/bag?rule=${row.rule}&milk=${row.milk}&dark=${row.dark}`);
    await expect(app.box("dark")).toHaveValue(row.dark);
    await app.near("bag-draws", row.draws);
    await app.near("bag-chance", row.chance);
    await app.shows("bag-fraction", row.fraction);
  }
});

test("the write-up's seven digits, level and colour scales are there", async ({ app, page }) => {
  await app.open("#/bag");
  await expect(page.locator("#bag-decimal")).toHaveText("0.4615372");
  await expect(page.locator("#bag-curve-summary")).toContainText("levels off at 45.1%");
  await app.redraws("bag-heatmap", () => app.choose("scale", "stretched"));
  await app.linkHas("scale", "stretched");
  await expect(page.locator(".steps .equation")).toHaveCount(5);
});

test("each slider changes its chart, and a click on a chart picks a bag", async ({ app, page }) => {
  await app.open("#/bag");
  for (const [key, chart] of [["milk", "curve"], ["dark", "curve"], ["milk", "heatmap"], ["span", "curve"], ["size", "heatmap"]]) {
    await app.redraws(`bag-${chart}`, () => app.slider(key).press("ArrowRight"));
  }
  await app.redraws("bag-heatmap", () => app.radio("rule", "restart").check());
  for (const id of ["bag-heatmap", "bag-curve"]) {
    const { x, y } = await app.at(page.locator(`#${id}`), 0.7, 0.5);
    await page.mouse.move(x, y);
    const [, milk, dark] = (await page.locator(`#${id}-reading`).textContent()).match(/(\d+) milk, (\d+) dark/);
    expect(dark).not.toBe(await app.box("dark").inputValue());
    await page.mouse.click(x, y);
    await expect(app.box("milk")).toHaveValue(milk);
    await expect(app.box("dark")).toHaveValue(dark);
  }
});

test("a large bag comes from a worker, the latest input wins, and nothing stale shows", async ({ app, page }) => {
  await app.open("#/bag");
  await app.type("dark", "9000");
  const meanwhile = await app.box("milk").evaluate(async (box) => {
    const seen = [];
    for (const milk of ["5000", "9999", "10000"]) {
      box.value = milk;
      box.dispatchEvent(new Event("change"));
      await new Promise((resolve) => setTimeout(resolve));
      seen.push(document.querySelector("#bag-chance").dataset.value ?? null);
    }
    return seen;
  });
  expect(meanwhile).toEqual([null, null, null]);
  await app.near("bag-chance", 0.500001230983485);
  await app.near("bag-draws", 37960.78321373989);
  await expect(page.locator("#bag-fraction")).not.toHaveAttribute("data-value");
  await app.button("Draw one").click();
  await expect(page.locator(".by-hand > .bag-scene")).toContainText(/9,999|8,999/);
  expect(await app.number("bag-chance-now")).toBeCloseTo(0.5, 3);
});

test("a long fraction is folded, and can be copied", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("#/bag?milk=1&dark=2500");
  await app.shows("bag-fraction", /^\d{8000,}\/\d{8000,}$/);
  expect((await page.locator("#bag-fraction").textContent()).length).toBeLessThan(80);
  await app.unfold();
  await app.button("Copy the fraction").click();
  await expect(page.getByText("Fraction copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await app.value("bag-fraction"));
});

test("a bag is eaten by hand", async ({ app, page }) => {
  await app.hurry();
  await app.open("#/bag?seed=42");
  await app.redraws("bag-heatmap", () => app.button("Draw one").click());
  expect(await app.number("bag-chance-now")).not.toBe(await app.number("bag-chance"));
  await app.button("Draw one").click();
  await expect(page.locator(".commentary")).toContainText("It does not match, so it goes back");
  for (let draw = 2; draw < 18; draw++) await page.keyboard.press("Enter");
  await expect(page.locator(".commentary")).toContainText("The last chocolate was dark");
  await expect(page.locator(".by-hand .token:not(.back)")).toHaveCount(10);
  await app.shows("bag-chance-now", "0");
  await app.shows("bag-tally", "0/1");
  await app.button("Let it play").click();
  await app.shows("bag-tally", /\/2$/);
  await app.slider("milk").press("ArrowRight");
  await app.shows("bag-tally", "0/0");
});

test("a seed gives the native count, with any number of workers", async ({ app, page }) => {
  await app.open("#/bag?seed=42");
  await app.button("Eat 100,000 bags").click();
  await app.shows("bag-simulated", "46186/100000");
  await app.isDrawn("bag-convergence");
  const counts = new Set();
  for (const cores of [1, 5]) {
    await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value, configurable: true }), cores);
    await app.openAfresh("#/bag?seed=7&rule=restart&trials=20000001");
    await app.shows("bag-simulated", /\/20000001$/);
    counts.add(await app.value("bag-simulated"));
    expect(page.workers().length).toBeGreaterThanOrEqual(cores);
  }
  expect(counts.size).toBe(1);
});

test("Stop keeps the count so far, and the link replays it", async ({ app, page }) => {
  await app.open("#/bag?milk=10000&dark=10000&trials=1e9");
  await expect(page.locator("#bag-simulated")).toContainText("Press Start");
  await app.button("Start").click();
  await expect(page.locator("#bag-simulated")).toContainText("So far");
  await expect(page.getByText(/About .* left/)).toBeVisible();
  await expect(page.locator("#bag-simulated")).not.toHaveAttribute("data-value");
  await app.button("Stop").click();
  await app.shows("bag-simulated", /^\d+\/\d+$/);
  const stopped = await app.value("bag-simulated");
  await app.linkHas("trials", stopped.split("/")[1]);
  await page.reload();
  await app.shows("bag-simulated", stopped);
});

test("a change of bag in mid-run never shows the old bag's result", async ({ app, page }) => {
  await app.open("#/bag?trials=1e9&seed=1");
  await expect(page.locator("#bag-simulated")).toContainText("So far");
  await app.type("dark", "0");
  await expect(page.locator("#bag-simulated")).toHaveText("No bags eaten yet.");
  await page.waitForTimeout(500);
  await expect(page.locator("#bag-simulated")).toHaveText("No bags eaten yet.");
  await app.button("100 bags").click();
  await app.shows("bag-simulated", "100/100");
});

for (const file of ["worker_loader.js", "worker.js", "worker_bg.wasm"]) {
  test(`without ${file}, a worker fails with a message that offers Reload alone`, async ({ app, page, context }) => {
    app.expected = /./;
    await context.route(`**/${file}*`, (route) => route.fulfill({ status: 404 }));
    await app.open("#/bag?milk=60&dark=60&trials=100");
    await expect(page.getByRole("alert")).toContainText("The background worker");
    await context.unrouteAll();
    await expect(app.button("Try again")).toHaveCount(0);
    await app.button("Reload").click();
    await app.shows("bag-simulated", /\/100$/);
  });
}

test("Copy the fraction copies that of the bag just typed, even from a worker", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("#/bag");
  await app.unfold();
  for (const dark of ["3", "900"]) {
    await app.box("dark").fill(dark);
    await app.button("Copy the fraction").click();
    await app.linkHas("dark", dark);
    await app.shows("bag-fraction", /./);
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(await app.value("bag-fraction"));
  }
});

test("the map follows the bag after a pick, and a blank size means automatic", async ({ app, page }) => {
  await app.open("#/bag?dark=25");
  await app.isDrawn("bag-heatmap");
  const { x, y } = await app.heatmapCell(5, 10);
  await page.mouse.click(x, y);
  await app.linkHas("dark", "10");
  await expect(app.box("size")).toHaveValue("30");
  await app.type("dark", "60");
  await expect(app.box("size")).toHaveValue("60");
  await app.type("size", "9");
  await app.type("size", "");
  await expect(app.box("size")).toHaveValue("60");
  await app.linkHas("size", null);
});
