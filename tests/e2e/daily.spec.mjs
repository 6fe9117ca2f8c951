// Today's bar, and sending a game to a friend.
import { expect, PHONE, test } from "./app.mjs";

test.use({ ...PHONE, timezoneId: "Pacific/Auckland", reducedMotion: "reduce" });

/** It is still the day before in UTC. */
const morningOf = (page, date) => page.clock.setFixedTime(new Date(`${date}T08:00:00+13:00`));

/** By the rule for k = 1, from the handles' names. */
const winningCut = (page) => page.locator("[data-cut]").evaluateAll((handles) => handles.find((handle) => {
  const [x, y, z] = handle.ariaLabel.match(/\{(\d+),(\d+),(\d+)\}/).slice(1).map(Number);
  return x + z === 0 || (x > 0 && z > 0 && ((x - 1) ^ y ^ (z - 1)) === 0);
}).dataset.cut);

const cutWell = async (app) => app.handle(await winningCut(app.page)).dispatchEvent("click");
const withShareSheet = (page) => page.addInitScript(() => (navigator.share = async ({ text }) => void (window.sent = text)));

test("today's bar outlasts a reload, builds a streak, and is sent as squares", async ({ app, page }) => {
  await Promise.all([app.hurry(), withShareSheet(page), morningOf(page, "2027-03-01")]);
  await app.open("#/bar?daily=today");
  await app.linkHas("daily", "2027-03-01");
  await app.shows("bar-position", "2,3,5");
  await expect(page.locator("#bar-hint")).toHaveCount(0);
  await cutWell(app);
  await expect.poll(() => app.key("moves")).toMatch(/,/);
  const position = await app.value("bar-position");
  await app.open("#/bar");
  await app.button(/Finish your game/).tap();
  await app.shows("bar-position", position);
  expect(await app.playOut(() => cutWell(app))).toBe("you-won");
  await expect(page.locator(".ending")).toContainText("1 day in a row");
  await app.button("Challenge a friend").tap();
  const [words, link] = (await (await page.waitForFunction(() => window.sent)).jsonValue()).split("\n");
  expect(words).toMatch(/^Bittersweet, Mon, Mar 1\. Can you beat the perfect player\? (🟩){3,}$/u);
  expect(link).toBe(`${app.url}#/bar?daily=2027-03-01`);

  await morningOf(page, "2027-03-02");
  await app.open("#/bar");
  await app.button(/Today’s bar 1 day in a row/).tap();
  await expect(page.locator(".score")).toHaveText("Tue, Mar 2 · first try");
  await cutWell(app);
  await expect(page.locator("#bar-undo")).toBeDisabled();
  await page.locator("#bar-moves-fold summary").tap();
  await expect(page.locator("[name=hints], [name=moves], .moves button:enabled")).toHaveCount(0);
  expect(await app.playOut(() => page.locator("[data-cut]").first().dispatchEvent("click"))).toBe("other-won");
  await page.locator("#bar-undo").tap();
  await expect(page.locator(".score")).toHaveText("Tue, Mar 2 · practice");
  await page.reload();
  await expect(app.button(/A new one tomorrow/)).toBeVisible();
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

test("a share sheet that is closed copies nothing", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.share = () => Promise.reject((window.wasClosed = new DOMException("closed", "AbortError")));
    navigator.clipboard.writeText = async () => (window.wasCopied = true);
  });
  await app.open("#/bar?start=0,0,3&moves=z0");
  await app.button("Challenge a friend").tap();
  await page.waitForFunction(() => window.wasClosed);
  expect(await page.evaluate(() => window.wasCopied)).toBeUndefined();
});

test("a link has a preview, whose picture is on the site", async ({ app, page }) => {
  await app.open();
  await expect(page.locator('[property="og:title"]')).toHaveAttribute("content", /Bittersweet/);
  const picture = await page.request.get(new URL(await page.locator('[property="og:image"]').getAttribute("content"), app.url).href);
  const png = await picture.body();
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
});
