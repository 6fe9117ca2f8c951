// A gesture does only what was meant.
import { expect, PHONE, slide, test } from "./app.mjs";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a swipe up or down from anywhere on the board scrolls, and cuts nothing", async ({ app, page }) => {
    await app.open("#/bar?opponent=human");
    for (const [across, rows] of [[0.5, 3], [-3, 1], [4, 0.5], [0.5, 7], [0.5, 0.3], [-2.4, -0.8], [5.8, 4]]) {
      for (const [right, down] of [[0, -90], [25, -90], [-5, 70]]) {
        await page.evaluate(() => scrollTo(0, 100));
        await app.swipe(await app.onBar(across, rows), right, down);
        await expect.poll(async () => Math.sign(100 - (await app.scrolled()))).toBe(Math.sign(down));
      }
    }
    await expect(page.locator("#bar-confirm")).toHaveCount(0);
    expect(page.url()).toBe(`${app.url}#/bar?opponent=human`);
  });

  for (const link of ["#/bar", "#/gasket", "#/gasket?view=gasket", "#/bag?trials=1000&seed=1", "#/race?mode=steady", "#/lab?shape=(x+z)/3"]) {
    test(`a swipe from any slider, chart or bowl scrolls, and changes nothing: ${link}`, async ({ app, page }) => {
      await app.open(link);
      await page.evaluate(() => document.querySelectorAll("details:has([type=range], canvas)").forEach((fold) => (fold.open = true)));
      const parts = await page.locator("[type=range], canvas, .aim.b").all();
      expect(parts.length).toBeGreaterThan(2);
      for (const part of parts) {
        await part.evaluate((element) => element.scrollIntoView({ block: "center" }));
        const from = await app.at(part, 0.85, 0.5);
        const top = await app.scrolled();
        await app.swipe(from, 4, -80);
        await expect.poll(() => app.scrolled()).toBeGreaterThan(top + 30);
      }
      await expect(page.locator(".aim.b[aria-pressed=true], .picked.chosen")).toHaveCount(0);
      expect(page.url()).toBe(app.url + link);
    });
  }

  test("a slider still takes a tap on its track, and a sideways slide", async ({ app }) => {
    await app.open("#/bag");
    await app.touch([await app.at(app.slider("dark"))]);
    await expect(app.box("dark")).toHaveValue(/^(49|50|51)$/);
    await app.swipe(await app.at(app.slider("dark")), 120, 6);
    await app.linkHas("dark", "100");
  });

  test("a sideways slide on the board aims, and then asks", async ({ app, page }) => {
    await app.open("#/bar?opponent=human");
    const from = await app.at(app.handle("z1"));
    const to = await app.at(app.handle("x2"));
    await app.swipe(from, to.x - from.x, 0);
    await expect(page.locator(".game:has(#bar-confirm) .is-aimed")).toHaveAttribute("data-cut", "x2");
    await app.shows("bar-position", "5,7,6");
  });

  test("a tap counts straight after a flick across the board, a chart or a slider", async ({ app, page }) => {
    await app.follow("#/bar?opponent=human");
    await app.flick(await app.onBar(0.5, 2.6), await app.onBar(-3.2, 2));
    await app.button("Cut here?").tap();
    await app.linkHas("moves", "y1");
    for (const [link, part] of [["#/gasket", "#gasket-plot"], ["#/gasket", "[type=range][name=k]"], ["#/bag", "#bag-curve"]]) {
      await app.follow(link);
      await app.flick(await app.at(page.locator(part), 0.2), await app.at(page.locator(part), 0.9));
      await page.locator("#tab-race").tap();
      await expect(page.locator(".arena")).toBeVisible();
    }
  });

  test("a tap just on the red side of a groove offers that groove, and one in the tile's middle none", async ({ app, page }) => {
    await app.open("#/bar?opponent=human");
    for (const [across, inwards, cut] of [[0.2, 6, "x0"], [0.8, -2, "z0"]]) {
      const { x, y } = await app.onBar(across, 0.4);
      await app.touch([{ x: x + inwards, y }]);
      await expect(page.locator(".game:has(#bar-confirm) .is-aimed")).toHaveAttribute("data-cut", cut);
      await page.waitForTimeout(450);
    }
    await app.touch([await app.onBar(0.5, 0.15)]);
    await expect(page.locator(".caption")).toContainText("That is the bitter tile");
  });

  test("a double tap makes one cut", async ({ app, page }) => {
    await app.open("#/bar?opponent=human");
    const { x, y } = await app.onBar(-2.75, 0.5);
    const session = await page.context().newCDPSession(page);
    await Promise.all([[{ x, y }], [], [{ x, y }], []].map((touchPoints) => session.send("Input.dispatchTouchEvent", { type: touchPoints.length ? "touchStart" : "touchEnd", touchPoints })));
    await page.waitForTimeout(300);
    await app.linkHas("moves", "x3");
    await expect(page.locator("#bar-confirm")).toHaveCount(0);
  });

  test("the zoomed flat gasket pans under a finger", async ({ app, page }) => {
    await app.open("#/gasket?view=gasket");
    await page.locator("#gasket-plot").press("+");
    await app.redraws("gasket-plot", async () => app.swipe(await app.at(page.locator("#gasket-plot")), 0, -60));
    expect([app.key("view"), await app.scrolled()]).toEqual(["gasket", 0]);
  });
});

test("a double click does what one click does", async ({ app, page }) => {
  await app.open("#/bar?opponent=human");
  await app.doubleClick(await app.onBar(-2.75, 0.5));
  await app.linkHas("moves", "x3");

  await app.open("#/bar?challenge=2&moves=z2&opponent=human");
  await app.doubleClick(await app.at(app.button("Next challenge")));
  expect(page.url()).toBe(`${app.url}#/bar?opponent=human&challenge=3`);

  await app.open("#/bar?start=1,0,1&moves=x0&opponent=human&seed=42");
  await app.handle("z0").press("Enter");
  await app.doubleClick(await app.at(app.button("Play again")));
  expect([app.key("start"), app.key("moves")]).toEqual([await app.value("bar-position"), null]);

  await app.open("#/bag?milk=5000&dark=5000&trials=2000000&seed=3");
  await app.doubleClick(await app.at(app.button("Start")));
  await expect(app.button("Stop")).toBeEnabled();

  await app.open("#/race?a=2&b=3&p=0.9&q=0.1&answers=off");
  await app.doubleClick(await app.at(app.button("B")));
  await expect(page.locator("#guess")).toContainText("Your guess: B");
  expect([app.key("p"), app.key("q")]).toEqual(["0.9", "0.1"]);
  await app.doubleClick(await app.at(app.button("Start")));
  await expect(app.button("Pause")).toBeVisible();
});

test("a second Enter on a button that hands the focus to the board cuts nothing", async ({ app, page }) => {
  for (const [link, name, position] of [["start=2,0,3&moves=x1,z1,x0,z0", "Show the mistake", "2,0,3"], ["challenge=1&moves=z0", "Next challenge", "2,0,5"]]) {
    await app.open(`#/bar?${link}`);
    await app.button(name).focus();
    for (let press = 0; press < 2; press++) await page.keyboard.press("Enter");
    await expect(page.locator("[data-cut]:focus")).toHaveCount(1);
    await app.shows("bar-position", position);
  }
});

test("quick presses of a button that steps each count", async ({ app, page }) => {
  await app.follow("#/bag?seed=42");
  await app.doubleClick(await app.at(app.button("Draw one")));
  await expect(page.locator(".by-hand .token")).toHaveCount(2);
  await app.doubleClick(await app.at(app.button("Eat it all")));
  await app.shows("bag-tally", /\/2$/);
  await app.follow("#/bar?moves=x3,z2&opponent=human");
  await app.doubleClick(await app.at(app.button("Undo")));
  await app.shows("bar-position", "5,7,6");
});

test("the red tile says what it is, and is not cut", async ({ app, page }) => {
  await app.open("#/bar");
  const { x, y } = await app.onBar(0.55, 0.35);
  await page.mouse.click(x, y);
  await expect(page.locator(".caption")).toContainText("That is the bitter tile");
  await app.shows("bar-position", "5,7,6");
});

test("a finished race stays until Race again", async ({ app, page }) => {
  await app.open("#/race?peas=3&seed=1&mode=steady");
  await app.uncover(page.locator("#race-step"));
  for (let press = 0; press < 8; press++) await app.button("Step").click({ force: true });
  await app.shows("race-result", /./);
  const result = await page.locator("#race-result").textContent();
  await page.locator("#race-map").click({ position: { x: 200, y: 200 } });
  await expect.poll(() => app.key("p")).not.toBeNull();
  await expect(page.locator("#race-result")).toHaveText(result);
  await app.button("Race again").click();
  await expect(page.locator("#race-result")).not.toHaveText(result);
});

test("→ aims straight after a mode is chosen", async ({ app, page }) => {
  await app.open("#/race");
  await app.radio("mode", "steady").check();
  await page.keyboard.press("ArrowRight");
  await expect(app.button(/Aim at B/)).toHaveAttribute("aria-pressed", "true");
  await app.linkHas("mode", "steady");
});

test("a drag pans the zoomed flat gasket", async ({ app, page }) => {
  await app.open("#/gasket?view=gasket");
  const plot = page.locator("#gasket-plot");
  await plot.press("+");
  await app.redraws("gasket-plot", async () => app.drag(await app.at(plot), await app.at(plot, 0.6, 0.4)));
  await expect(app.button("Back to the cloud")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the race's point is dragged upwards by its grip", async ({ app, page }) => {
    await app.open("#/race");
    const from = await app.at(page.locator(".race-map .grip"));
    await app.touch(...slide(from, { x: from.x, y: from.y - 100 }));
    await app.shows("race-verdict", "b");
  });

  test("a second finger cancels a cut", async ({ app }) => {
    await app.open("#/bar?opponent=human");
    const finger = await app.at(app.handle("x3"));
    for (const second of [await app.onBar(3, 2), { x: 200, y: 110 }]) {
      await app.touch([finger], [finger, second]);
      await app.shows("bar-position", "5,7,6");
    }
    await app.touch([finger]);
    await app.shows("bar-position", "3,7,6");
  });
});
