// What is shown is true now, and a guess comes first and stays beside its answer.
import { expect, PHONE, slide, test } from "./app.mjs";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger's reading is cleared, or follows its point", async ({ app, page }) => {
    await app.open("#/bag");
    await page.locator("#bag-heatmap").scrollIntoViewIfNeeded();
    await app.isDrawn("bag-heatmap");
    await app.touch([await app.heatmapCell(12, 6)]);
    await app.linkHas("milk", "12");
    await expect(page.locator(".cursor:visible, .reading.live")).toHaveCount(0);

    await app.open("#/race");
    const grip = await app.at(page.locator(".race-map .grip"));
    await app.touch(...slide(grip, { x: grip.x + 40, y: grip.y }));
    await expect(page.locator(".cursor:visible, .reading.live")).toHaveCount(0);
    await app.touch([await app.at(page.locator("#race-scores"), 0.55, 0.6)]);
    const [score, before] = (await page.locator("#race-scores-reading").textContent()).split(": ");
    await app.slider("b").evaluate((slider) => Object.assign(slider, { value: 40 }).dispatchEvent(new Event("input")));
    await expect(page.locator("#race-scores-reading")).toHaveText(new RegExp(`^${score}: (?!${before})`));
  });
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
  await page.getByRole("link", { name: /path through the gasket/ }).click();
  await expect(summary).toContainText("a game of 4 cuts from {2,0,3}");
});

test("a played race's chart is of the shares that were played", async ({ app }) => {
  await app.open("#/race?mode=steady&speed=64&seed=1");
  await app.button("Start").click();
  await app.shows("race-result", /./);
  await app.unfold();
  expect((await app.download(app.page.locator(".race-bowls").getByText("Save CSV"))).name).toMatch(/-p0-q0\.\d+-/);
});

test("the odds map stays, marked, while the next is worked out", async ({ app, page }) => {
  await app.open("#/race?odds=on");
  const summary = page.locator("#race-map-summary");
  await expect(summary).toContainText("30 whole peas");
  await summary.evaluate((element) => {
    window.seen = [];
    new MutationObserver(() => window.seen.push(element.textContent.split(". ").pop())).observe(element, { subtree: true, childList: true });
  });
  await app.type("peas", "1000");
  await expect(summary).toContainText("1,000 whole peas");
  expect([...new Set(await page.evaluate(() => window.seen))]).toEqual(["The shading is being updated.", "The shading gives the odds with 1,000 whole peas."]);
});

test("the race after a visit elsewhere is the next of the series", async ({ app, page }) => {
  await app.open("#/race?seed=42&speed=64");
  await app.button("Start").click();
  await app.shows("race-result", /./);
  const first = await page.locator("#race-result").textContent();
  await app.visit("bar");
  await app.visit("race");
  await app.button("Race again").click();
  await app.shows("race-result", /./);
  await expect(page.locator("#race-result")).not.toHaveText(first);
});

test("a failed worker is not also said to be working", async ({ app, page, context }) => {
  app.expected = /./;
  await context.route("**/worker_loader.js*", (route) => route.fulfill({ status: 404 }));
  await app.open("#/gasket?n=1024");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await expect(page.locator("#page")).not.toContainText("Working it out");
  await expect(page.locator("progress")).toHaveCount(0);
});

test("numbers have the digits that they have earned, and add up", async ({ app, page }) => {
  for (const [link, part, text] of [
    ["#/bag?trials=100&seed=1", "#bag-simulated", /^(\d+) of 100 bags ended on milk: \1%\.$/],
    ["#/bag?milk=0&trials=100", ".result .note", /from 0% to 4%/],
    ["#/gasket?n=1", ".essay", /the 4 bars besides the bitter tile land on just 3 spots/],
    ["#/race?p=1e-300", ".essay", /1 × 10⁻³⁰⁰/],
    ["#/race", ".answer .thirds", /54\.4%.*8\.3%.*37\.3%/],
  ]) {
    await app.open(link);
    await expect(page.locator(part)).toHaveText(text);
  }
});

test.describe("with answers=off", () => {
  test("the computer waits for the guess, which is judged on the bar asked about and stays", async ({ app, page }) => {
    await app.open("#/bar?start=4,5,3&first=other&opponent=perfect&answers=off");
    await page.waitForTimeout(1300);
    await app.shows("bar-position", "4,5,3");
    await app.button("The player to move").click();
    await app.linkHas("moves", "y1");
    await page.getByLabel("Hints").check();
    await app.button("New game").click();
    await expect(page.locator("#guess .outcome")).toHaveText("Your guess: the player to move. Right! With best play from {4,5,3}, the player to move wins.");
  });

  test("a guess of 1/2 is 50%, and names its bag when the sliders have moved on", async ({ app, page }) => {
    await app.open("#/bag?answers=off");
    await app.type("guess", "1");
    await expect(page.getByRole("alert")).toContainText("1%, or certain");
    await app.type("guess", "1/2");
    await app.type("milk", "9");
    await expect(page.locator("#guess .outcome")).toHaveText("Your guess: 50%. For 2 milk and 8 dark under the match rule, the chance is 46.15%.");
  });

  test("a challenge is the question, and the formula stays hidden", async ({ app, page }) => {
    await app.open("#/bar?challenge=2&answers=off");
    await expect(page.locator("#guess")).toHaveCount(0);
    await app.handle("z2").click();
    await expect(page.locator(".brief")).toContainText("Solved: z2 wins.");
    await app.button("Show the answer").click();
    await expect(page.locator(".brief")).toContainText("Make the two sides equal");
    await expect(page.locator("#app")).not.toContainText("⊕");
  });

  test("the gasket shows its cloud, asks for its shape, and then turns", async ({ app, page }) => {
    await app.open("#/gasket?answers=off");
    await app.isDrawn("gasket-plot");
    await app.button("Chequerboard").click();
    await expect(page.locator("#guess .outcome")).toContainText("Your guess: Chequerboard. Not so. For k = 1 it is a triangle full of holes");
    await expect(page.locator("#gasket-plot-summary")).toContainText("seen flat");
  });

  test("an endless race has a right choice, and the choices are printed", async ({ app, page }) => {
    await app.open("#/race?p=1&q=1&answers=off");
    await page.emulateMedia({ media: "print" });
    await expect(page.locator("#guess button:visible")).toHaveText(["A", "B", "A tie", "It never ends"]);
    await page.emulateMedia({ media: "screen" });
    await app.button("It never ends").click();
    await expect(page.locator("#guess .outcome")).toContainText("Right! At steady rates, it never ends.");
  });
});

test("an embed has no dead end", async ({ app, page }) => {
  await app.open("#/bag?trials=10000&embed=on");
  await app.type("milk", "3");
  await app.button("100 bags").click();
  await app.shows("bag-simulated", /\/100$/);

  await app.open("#/gasket?embed=on");
  await app.isDrawn("gasket-plot");
  for (const key of ["End", "Enter"]) await page.locator("#gasket-plot").press(key);
  await page.getByRole("link", { name: "Open it as a game" }).click();
  await page.getByLabel("Hints").check();
  await expect(page.locator("#bar-grundy")).toBeVisible();
  await page.getByRole("link", { name: "← The gasket" }).click();
  await expect(page.locator(".picked")).toContainText("{32,0,32}");
});

test("a chart is not saved from a canvas that is scrambled", async ({ app, page }) => {
  await page.addInitScript(() => (CanvasRenderingContext2D.prototype.getImageData = (_x, _y, width, height) => new ImageData(width, height)));
  await app.open("#/gasket");
  await app.unfold();
  for (const kind of ["PNG", "SVG"]) {
    await app.button(`Save ${kind}`).click();
    await expect(page.getByRole("alert")).toContainText("Nothing was saved");
    await page.reload();
    await app.ready();
    await app.unfold();
  }
});

test("a question shows the rates that it judges", async ({ app, page }) => {
  await app.open("#/race?answers=off&p=0.444&q=1/3");
  await expect(page.locator("#guess .question")).toContainText("steals 44.4% of the time. B grabs 1.2, and steals 1/3.");
});

test("a false claim that begins as a shape may is found false, and a pasted one is read", async ({ app }) => {
  await app.open("#/lab?shape=(x+z)/2&where=P&claim=y<=3");
  await app.shows("lab-failures", "328");
  await app.type("claim", "P iﬀ （ｘー1）² ≥ 0");
  await app.shows("lab-verdict", "holds");
  await app.linkHas("claim", "P iff (x-1)**2 >= 0");
});
