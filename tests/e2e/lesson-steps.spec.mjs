// What holds for every step of the lessons, and the ways into and out of them.
import { expect, PHONE, test } from "./app.mjs";
import { expectAccessible } from "./checks.mjs";
import { expectTranslatedAndFitting, servePseudoLanguage } from "./pseudo-language.mjs";
import { eachPart } from "./reader.mjs";

const LENGTHS = { bar: 18, gasket: 8, bag: 11, race: 7 };

for (const [lesson, length] of Object.entries(LENGTHS)) {
  test(`every step of ${lesson} opens from its link, fits a phone, holds still, passes axe, and has no English in its code`, async ({ app, page }) => {
    await Promise.all([app.hurry(), servePseudoLanguage(page), page.setViewportSize(PHONE.viewport)]);
    const openStep = async (step, keys = "") => (await app.follow(`#/learn?lesson=${lesson}&step=${step}&seed=5${keys}`), app.shows("learn-step", `${step}/${length}`));
    const layout = () => page.locator(".lesson-stage, #learn-next").evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
    for (let step = 1; step <= length; step++) {
      await page.emulateMedia({ colorScheme: step % 2 ? "light" : "dark", reducedMotion: "reduce" });
      await openStep(step);
      await eachPart(page, async (part) => {
        await expect(page.locator(".lesson")).toBeInViewport({ ratio: 0.99 });
        const before = await layout();
        if (step < length) await page.locator("#learn-show, #learn-do, .picture-buttons.two button").first().click();
        if (step < length && !(await page.locator(".players, .arena .aim").count())) await expect(page.locator(".reply .prose")).toContainText(/\w/);
        expect(await layout(), `step ${step}, part ${part}`).toEqual(before);
        await expectAccessible(page, `step ${step}, part ${part}`);
      });
    }
    // With longer words, on a narrower phone.
    await page.setViewportSize({ width: 320, height: 568 });
    await app.openAfresh("#/learn?lang=es");
    for (let step = 1; step <= length; step++) {
      await openStep(step, "&lang=es");
      await eachPart(page, async (part) => {
        if (await page.locator("#learn-show").isVisible()) await page.locator("#learn-show").press("Enter");
        await expectTranslatedAndFitting(page, `step ${step}, part ${part}`);
      });
    }
  });
}

test("each page offers its lesson, and the bar does again after a loss", async ({ app, page }) => {
  await page.setViewportSize(PHONE.viewport);
  for (const [lesson, length] of Object.entries(LENGTHS)) {
    await app.follow(`#/${lesson}`);
    await expect(page.getByRole("link", { name: "Learn how" })).toBeInViewport();
    await page.getByRole("link", { name: "Learn how" }).click();
    await app.shows("learn-step", `1/${length}`);
  }
  await app.follow("#/bar?start=1,0,1&moves=x0,z0");
  await page.getByRole("link", { name: "Learn how to win" }).click();
  await app.linkHas("lesson", "bar");
  await app.follow("#/bar?start=0,0,1&moves=z0");
  await expect(page.locator(".ending a")).toHaveCount(0);
});

test("Next, Back and the browser's history move a step at a time, and a double click is one", async ({ app, page }) => {
  await app.open("#/learn?lesson=bag&step=6");
  await app.doubleClick(await app.at(page.locator("#learn-next")));
  await app.shows("learn-step", "7/11");
  await page.goBack();
  await app.shows("learn-step", "6/11");
  await page.locator("#learn-back").click();
  await app.shows("learn-step", "5/11");
  await app.type("step", "12");
  await expect(page.getByRole("alert")).toContainText("1 to 11");
  await app.type("step", "2");
  await app.button("Draw one").click();
  await app.visit("race");
  await app.visit("learn");
  await page.getByRole("link", { name: "Continue The last chocolate" }).click();
  await expect(page.locator(".token")).toHaveCount(1);
});

test("a lesson resumes where it stopped, in this tab or another, and its link carries the step", async ({ app, page, context }) => {
  await app.open("#/learn");
  const other = await context.newPage();
  await other.goto(`${app.url}#/learn?lesson=bar&step=4`);
  await other.locator("[data-cut=z2]").click();
  await expect(page.locator(".lesson-card").first()).toContainText("About 12 min left");
  await other.close();
  await app.open("#/learn?lesson=bar");
  await app.linkHas("step", "4");
  expect(await page.evaluate(() => localStorage["bittersweet.lessons"])).toBe("v1:at=bar/even;done=bar/even");
});

for (const [state, spoil] of Object.entries({
  damaged: () => location.protocol === "http:" && localStorage.setItem("bittersweet.lessons", "v1:{\u0000;at=;race=1,,"),
  later: () => location.protocol === "http:" && localStorage.setItem("bittersweet.lessons", "v2:new"),
  full: () => (Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }),
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("no", "SecurityError"); } }),
})) {
  test(`lessons work with ${state} storage`, async ({ app, page }) => {
    await page.addInitScript(spoil);
    await app.open("#/learn?lesson=bar&step=4");
    await app.handle("z2").click();
    await page.getByRole("link", { name: "All lessons" }).click();
    await expect(page.locator(".lesson-card").first()).toContainText("About 12 min left");
    if (state === "later") expect(await page.evaluate(() => localStorage["bittersweet.lessons"])).toBe("v2:new");
  });
}

test("until is the last step on offer, in an embed too", async ({ app, page }) => {
  await app.open("#/learn?lesson=bag&step=3&until=4&embed=on");
  await page.locator("#learn-next").click();
  await app.shows("learn-step", "4/11");
  await page.locator("#learn-next").press("Enter");
  await app.shows("learn-part", "2/2");
  await expect(page.locator("#learn-next")).toBeDisabled();
  await expect(page.locator("nav")).toBeHidden();
  expect([app.key("until"), app.key("embed")]).toEqual(["4", "on"]);
});

test("a step works by keyboard, and a screen reader hears it in plain words", async ({ app, page }) => {
  await app.open("#/learn?lesson=bar&step=3");
  await page.locator("#learn-next").press("Enter");
  await expect(page.getByRole("heading", { name: "Hand it over" })).toBeFocused();
  await expect(page.locator(":focus")).toHaveAccessibleDescription(/^4 of 18 This time you cut first/);
  for (const key of ["Tab", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.locator(":focus")).toHaveAccessibleName("Right groove 3 from the red tile. It leaves 2 left, 0 level and 2 right.");
  await page.keyboard.press("Enter");
  await expect(page.locator("#announcements")).toContainText("You leave 2 left, 0 level and 2 right. Yes! Two equal sides");
  expect(await page.locator("#page").ariaSnapshot()).not.toMatch(/\{\d|\b[xyz]\d/);
});

test("the watched game says who cut, and the progress moves with every screen", async ({ app, page }) => {
  await app.hurry();
  await app.open("#/learn?lesson=bar&step=1");
  await page.locator("#learn-do").click();
  await expect(page.locator("#announcements p")).toHaveText([/^The first player cuts/, /^The second player cuts/, /^The first player cuts.* bitter tile loses/]);
  await app.follow("#/learn?lesson=bag&step=8");
  const marks = [];
  await eachPart(page, async () => marks.push((await page.locator(".step-ticks .current").boundingBox()).x));
  expect(marks.slice(1).map((x, index) => x > marks[index])).toEqual(Array(5).fill(true));
});

test("at 360 by 560, the race keeps off the words, and the table and the last button can be read", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await app.open("#/learn?lesson=race&step=1");
  const [prompt, arena] = await Promise.all([".prompt", ".arena"].map((part) => page.locator(part).boundingBox()));
  expect(arena.y).toBeGreaterThanOrEqual(prompt.y + prompt.height);
  await app.follow("#/learn?lesson=bag&step=9");
  expect(await page.locator(".bag-table small").first().evaluate((cell) => parseFloat(getComputedStyle(cell).fontSize))).toBeGreaterThan(10);
  await app.follow("#/learn?lesson=bag&step=3&until=3");
  expect(await app.button("Stop here").evaluate((button) => button.scrollWidth - button.clientWidth)).toBe(0);
});

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("a doubtful tap asks first, and the reply comes into view", async ({ app, page }) => {
    await app.open("#/learn?lesson=bar&step=12");
    await app.touch([await app.onBar(-1, 2)]);
    await app.button("Cut here?").tap();
    await expect(page.locator(".reply .prose")).toContainText(/\w/);
    const [reply, controls] = await Promise.all([".reply", ".lesson-controls"].map((part) => page.locator(part).boundingBox()));
    expect(reply.y + reply.height).toBeLessThanOrEqual(controls.y);
  });
});
