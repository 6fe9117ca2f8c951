// The chocolate is the control: how it looks, lifts, snaps and sounds.
import { expect, PHONE, test } from "./app.mjs";

const drawnRings = (page) => page.locator(".handle rect").evaluateAll((rings) => rings.filter((ring) => getComputedStyle(ring).stroke !== "none").length);

test("at rest there is only chocolate on its foil, and the keyboard brings the rings", async ({ app, page }) => {
  await app.open("#/bar?opponent=human");
  expect(await drawnRings(page)).toBe(0);
  const foil = await page.locator(".foil").boundingBox();
  await app.handle("z1").click();
  await expect(page.locator(".fall .rough")).toHaveAttribute("d", /./);
  await expect(page.locator(".fall")).toHaveCSS("opacity", "0");
  expect([await page.locator(".foil").boundingBox(), await drawnRings(page)]).toEqual([foil, 0]);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowUp");
  await expect.poll(() => drawnRings(page)).toBe(5 + 6 + 1);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  async function fingerOn(app, point) {
    const session = await app.page.context().newCDPSession(app.page);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
    return () => session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  test("a piece lifts as the finger comes down", async ({ app, page }) => {
    await app.open("#/bar?opponent=human");
    await fingerOn(app, await app.onBar(-2.75, 0.5));
    await expect(page.locator(".preview[data-axis=x] .lifted")).toBeVisible();
    await app.shows("bar-position", "5,7,6");
  });

  test("a finger that came down in the computer's turn cuts nothing", async ({ app, page }) => {
    await page.clock.install();
    await app.open("#/bar?start=5,0,5&opponent=perfect");
    const point = await app.onBar(-0.75, 0.5);
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
    await app.handle("x4").dispatchEvent("click");
    const lift = await fingerOn(app, point);
    for (let step = 0; step < 3; step++) await page.clock.runFor(500);
    await app.shows("bar-position", "4,0,4");
    await lift();
    await page.waitForTimeout(300);
    await app.shows("bar-position", "4,0,4");
  });

  test("while the view closes in on what is left of a large bar, a tap asks first", async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.clock.install();
    await app.open("#/bar?start=30,0,2&opponent=human");
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
    await app.handle("x3").dispatchEvent("click");
    await app.touch([await app.onBar(-1.75, 0.5)]);
    await expect(page.locator(".game:has(#bar-confirm) .is-aimed")).toHaveAttribute("data-cut", "x2");
    await page.clock.runFor(1000);
    await app.touch([await app.onBar(1.75, 0.5)]);
    await app.shows("bar-position", "3,0,1");
  });

  test("on a bar of 30 by 30, a finger on a groove gets that groove", async ({ app, page }) => {
    await app.open("#/bar?start=30,30,30&opponent=human");
    for (const [across, rows, cut] of [[-21.75, 0.5, "x22"], [15.75, 2.5, "z16"], [-20, 9, "y8"]]) {
      await app.touch([await app.onBar(across, rows)]);
      await expect(page.locator(".game:has(#bar-confirm) .is-aimed")).toHaveAttribute("data-cut", cut);
    }
    await page.locator("#bar-confirm").tap();
    await app.linkHas("moves", "y8");
  });
});

test.describe("sound", () => {
  test.beforeEach(({ page }) => page.addInitScript(() => {
    window.heard = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.heard.push("sound");
      start.call(this, when);
    };
    navigator.vibrate = () => window.heard.push("buzz") > 0;
  }));
  const heard = (page) => page.evaluate(() => window.heard.splice(0).join(" "));

  test("follows only the reader's own play, and its switch is remembered", async ({ app, page }) => {
    await app.open("#/bar?start=2,0,2&first=other&opponent=perfect&seed=1");
    await app.shows("bar-status", "you");
    expect(await heard(page)).toBe("");
    await app.handle(await app.cutThat(true)).click();
    await app.shows("bar-status", "other");
    expect(await heard(page)).toBe("buzz sound sound");
    await app.shows("bar-status", "you");
    expect(await heard(page)).toBe("sound sound");
    await app.handle(await app.cutThat(true)).click();
    await app.shows("bar-status", "you-won");
    expect(await heard(page)).toBe("buzz sound sound sound");
    for (const id of ["undo", "redo"]) await page.locator(`#bar-${id}`).click();
    await app.toggle("sound");
    expect(await heard(page)).toBe("");
    await app.open("#/bar?opponent=human");
    await app.handle("x3").click();
    await app.shows("bar-position", "3,7,6");
    expect(await heard(page)).toBe("");
  });

  for (const link of ["#/bar?embed=on", "#/bar?present=on", "#/learn?lesson=bar&step=4"]) {
    test(`starts off, and can be switched on: ${link}`, async ({ app, page }) => {
      await app.open(link);
      await page.locator("[data-cut]").last().click();
      await expect(page.locator(".fall")).toBeAttached();
      expect(await heard(page)).toBe("");
      await app.toggle("sound");
      await page.reload();
      await expect(page.locator("[name=sound]")).toBeChecked();
    });
  }
});
