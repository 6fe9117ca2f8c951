// Today's bars, and sending a game to a friend.
import { expect, PHONE, test } from "./app.mjs";

test.use({ ...PHONE, timezoneId: "Pacific/Auckland", reducedMotion: "reduce" });

/** It is still the day before in UTC. Playwright's own clock has timers whose ids are too large for Rust to cancel. */
const morningOf = (page, date) =>
  page.addInitScript((now) => {
    window.Date = class extends Date {
      constructor(...given) {
        super(...(given.length > 0 ? given : [now]));
      }
    };
  }, `${date}T08:00:00+13:00`);

const cut = async (app, wins) => app.handle(await app.cutThat(wins)).dispatchEvent("click");
const withShareSheet = (page) => page.addInitScript(() => (navigator.share = async ({ text }) => void (window.sent = text)));

async function slip(app, triesLeft) {
  const position = await app.value("bar-position");
  await cut(app, false);
  await expect(app.page.locator("#bar-status")).toHaveText("That cut loses");
  await app.shows("bar-tries", triesLeft);
  await app.shows("bar-status", "you");
  await app.shows("bar-position", position);
}

test("a day's three bars are won or lost, keep a streak, and are sent as three rows of squares", async ({ app, page }) => {
  await Promise.all([app.hurry(), withShareSheet(page), morningOf(page, "2027-03-01")]);
  await app.open("#/bar");
  await app.shows("bar-streak", "0");
  await page.locator("#bar-daily").tap();
  await expect(page).toHaveURL(/#\/bar\?daily=2027-03-01&round=1$/);
  await expect(page.locator("#bar-hint, #bar-undo")).toHaveCount(0);
  await slip(app, "2");
  await page.reload();
  await app.shows("bar-tries", "2");
  expect(await app.playOut(() => cut(app, true))).toBe("you-won");
  await expect(page.locator(".ending")).toContainText("1 day in a row");
  await app.button("Next bar").tap();
  await app.linkHas("round", "2");
  for (const triesLeft of ["2", "1"]) await slip(app, triesLeft);
  await expect(page.locator(".caption")).toContainText("last try. One of the glowing grooves");
  await expect(page.locator(".handle.lit").first()).toBeAttached();
  await slip(app, "0");
  await expect(page.locator(".handle.winning").first()).toBeAttached();
  await app.playOut(() => cut(app, true));
  await app.button("Next bar").tap();
  await app.shows("bar-position", "2,3,5");
  await app.playOut(() => cut(app, true));
  await expect(page.locator(".crowning")).toBeVisible();
  await app.button("Challenge a friend").tap();
  const [words, ...rest] = (await (await page.waitForFunction(() => window.sent)).jsonValue()).split("\n");
  expect(words).toBe("Bittersweet, Mon, Mar 1. Can you beat the perfect player?");
  expect(rest).toEqual([expect.stringMatching(/^🟥(🟩){2,3}$/u), "🟥🟥🟥", expect.stringMatching(/^(🟩){3,}$/u), `${app.url}#/bar?daily=2027-03-01&round=1`]);
});

test("the reader's own game waits as it was, one press or Back away", async ({ app, page }) => {
  await Promise.all([app.hurry(), morningOf(page, "2027-03-01")]);
  const own = "#/bar?start=4,5,3&opponent=human&moves=x3&hints=on";
  await app.open(own);
  for (const goBack of [() => page.goBack(), () => page.locator("#bar-own-game").tap()]) {
    await page.locator("#bar-daily").tap();
    await app.shows("bar-tries", "3");
    await expect(page.locator(".board")).toBeInViewport({ ratio: 1 });
    await cut(app, true);
    await page.reload();
    await app.shows("bar-tries", "3");
    await goBack();
    await expect(page).toHaveURL(app.url + own);
    await app.shows("bar-status", "other");
  }
  await expect(page.locator("#bring-back")).toHaveCount(0);
});

test("two tabs share a bar, which still counts after midnight, when the new day's are offered", async ({ app, page, context }) => {
  await page.clock.install({ time: new Date("2027-03-01T23:58:00+13:00") });
  await app.open("#/bar?daily=today");
  const other = await context.newPage();
  await other.goto(page.url());
  await cut(app, true);
  await app.shows("bar-status", "you");
  await expect(other.locator("#bar-position")).toHaveAttribute("data-value", await app.value("bar-position"));
  await other.close();
  await page.clock.fastForward("04:00");
  await expect(page.locator(".game .aside")).toContainText("it still counts");
  await app.follow("#/bar");
  await app.button(/Finish yesterday’s/).tap();
  await app.linkHas("daily", "2027-03-01");
  await app.playOut(() => cut(app, true));
  await app.shows("bar-streak", "1");
  await page.locator(".game .aside button").tap();
  await expect(page).toHaveURL(/daily=2027-03-02&round=1$/);
});

test("the last release's streak carries over, and a day that has not come says why it is practice", async ({ app, page }) => {
  await Promise.all([app.hurry(), morningOf(page, "2027-03-01")]);
  await page.goto(`${app.url}icon.svg`);
  await page.evaluate(() => (localStorage["bittersweet.daily"] = "v1:2027-03-01;4;"));
  await app.open("#/bar?daily=2027-03-02&round=1");
  await expect(page.locator(".game .aside")).toContainText("has not begun where you are");
  await app.shows("bar-streak", "4");
  await page.locator("#bar-daily").tap();
  await app.linkHas("daily", "2027-03-01");
  await app.playOut(() => cut(app, true));
  await app.shows("bar-streak", "5");
});

test("every ending challenges a friend to the same start, by the clipboard where there is no share sheet", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => delete Navigator.prototype.share);
  for (const [link, last, sent] of [
    ["#/bar?start=0,0,3&hints=on", "[data-cut=z0]", "#/bar?start=0,0,3"],
    ["#/bar?challenge=1", "[data-cut=z0]", "#/bar?challenge=1"],
    ["#/race?peas=1&mode=steady&speed=64&seed=4", "#race-start", "#/race?peas=1&mode=steady&speed=64"],
  ]) {
    await app.follow(link);
    await page.locator(last).tap();
    await app.button("Challenge a friend").tap();
    await expect(page.getByText("Copied. Paste it to a friend.")).toBeInViewport({ ratio: 1 });
    expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n")[1]).toBe(app.url + sent);
  }
});

test("a share sheet that is closed copies nothing, and offers the text", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.share = () => Promise.reject((window.wasClosed = new DOMException("closed", "AbortError")));
    navigator.clipboard.writeText = async () => (window.wasCopied = true);
  });
  await app.open("#/bar?start=0,0,3&moves=z0");
  await app.button("Challenge a friend").tap();
  await page.waitForFunction(() => window.wasClosed);
  await expect(page.locator(".slip textarea")).toHaveValue(/\?\nhttp/);
  expect(await page.evaluate(() => window.wasCopied)).toBeUndefined();
});

test("a link has a preview, whose picture is on the site", async ({ app, page }) => {
  await app.open();
  await expect(page.locator('[property="og:title"]')).toHaveAttribute("content", /Bittersweet/);
  const picture = await page.request.get(new URL(await page.locator('[property="og:image"]').getAttribute("content"), app.url).href);
  const png = await picture.body();
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
});
