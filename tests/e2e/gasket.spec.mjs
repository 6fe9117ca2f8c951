import { expect, reference, test } from "./app.mjs";

test("counts match the reference", async ({ app }) => {
  for (const { k, n, count } of reference("gasket", ({ k }) => k)) {
    await app.follow(`#/gasket?k=${k}&n=${n}`);
    await app.shows("gasket-count", count);
    await app.isDrawn("gasket-plot");
  }
});

test("sliders, drags, keys and zoom each change the plot", async ({ app, page }) => {
  await app.open("#/gasket");
  await app.isDrawn("gasket-plot");
  const plot = page.locator("#gasket-plot");
  for (const action of [
    () => app.slider("n").fill("20"),
    () => app.slider("k").fill("2"),
    async () => app.drag(await app.at(plot), await app.at(plot, 0.6, 0.55)),
    () => plot.press("ArrowLeft"),
    () => plot.press("+"),
    () => page.mouse.wheel(0, -100),
    async () => (await app.unfold(), app.button("Zoom out").click()),
  ]) {
    await app.redraws("gasket-plot", action);
  }
});

test("one button turns the cloud into the gasket and back", async ({ app }) => {
  await app.open("#/gasket?view=gasket");
  await app.isDrawn("gasket-plot");
  const flat = await app.picture("gasket-plot");
  await app.open("#/gasket");
  const seen = new Set([await app.picture("gasket-plot")]);
  await app.button("Turn to the gasket").click();
  const look = async () => {
    const picture = await app.picture("gasket-plot");
    seen.add(picture);
    return picture;
  };
  await expect.poll(look, { intervals: [50] }).toBe(flat);
  expect(seen.size).toBeGreaterThan(3);
  await app.linkHas("view", "gasket");
  await app.redraws("gasket-plot", () => app.button("Back to the cloud").click());
  await app.linkHas("view", null);
});

test("a point is read by pointer or keys, and opens as a game", async ({ app, page }) => {
  await app.open("#/gasket?n=8&k=3");
  const plot = page.locator("#gasket-plot");
  for (const key of ["Shift+ArrowUp", "Shift+ArrowUp", "Shift+ArrowRight"]) await plot.press(key);
  const position = (await page.locator("#gasket-plot").getAttribute("aria-valuetext")).match(/\{(.*)\}/)[1];
  const { x, y } = await app.at(page.locator(".cursor"));
  await plot.press("Home");
  await page.mouse.click(x, y);
  await expect(page.locator("#gasket-plot-reading")).toContainText(position);
  await expect(page.locator(".picked .bar-picture")).toHaveAccessibleName(`The bar {${position}}, with k = 3`);
  await page.getByRole("link", { name: "Open it as a game" }).click();
  await app.linkHas("start", position);
  await app.toggle("hints");
  await app.shows("bar-status", "you");
  await app.shows("bar-outcome", "N");
});

test("a game's path is drawn through the cloud", async ({ app, page }) => {
  await app.open("#/bar?moves=x3,z2&opponent=human");
  await app.unfold();
  await page.getByRole("link", { name: /path through the gasket/ }).click();
  await expect(page.locator("#gasket-plot-summary")).toContainText("a game of 2 cuts from {5,7,6}");
  await app.redraws("gasket-plot", () => app.button("Hide the game’s path").click());
  await app.redraws("gasket-plot", () => app.button("Show the game’s path").click());
  await page.locator("#tab-bar").click();
  await app.shows("bar-position", "3,5,2");
});

test("the gasket draws the whole present game, by its tab or by the review's link", async ({ app, page }) => {
  const summary = page.locator("#gasket-plot-summary");
  await app.open("#/bar?opponent=human&k=3");
  await app.handle("x3").click();
  await app.visit("gasket");
  await expect(summary).toContainText("for k = 3, in three dimensions, with y pointing down. Through them runs a game of 1 cut");
  await page.goBack();
  await app.handle("z2").click();
  await page.goForward();
  await expect(summary).toContainText("a game of 2 cuts");

  await app.open("#/bar?start=2,0,3&moves=x1,z1,x0,z0");
  await app.button("Show the mistake").click();
  await app.unfold();
  await page.getByRole("link", { name: /path through the gasket/ }).click();
  await expect(summary).toContainText("a game of 4 cuts from {2,0,3}");
});
