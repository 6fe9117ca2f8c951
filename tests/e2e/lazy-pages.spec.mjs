// A page's code is fetched when it is asked for, and the rest soon after.
import { DOWNLOAD_BUDGETS, firstFiles, gzippedSize } from "../../scripts/lib/download-size.mjs";
import { expect, test } from "./app.mjs";
import { expectAccessible } from "./checks.mjs";

const ANY_PART = /app-\w+\/(?!app)/;
const BAG_PART = /split_bag.wasm$/;

for (const [route, budget] of Object.entries(DOWNLOAD_BUDGETS)) {
  test(`the ${route} is there within its budget`, async ({ app, page }) => {
    const files = await firstFiles(page, app.url, route);
    expect([...files].some((path) => ANY_PART.test(path))).toBe(route !== "bar");
    expect(gzippedSize(files)).toBeLessThanOrEqual(budget);
  });
}

test("the rest is fetched unasked, so that every tab works once the server has gone, with no offline cache", async ({ app, page, context }) => {
  await page.addInitScript(() => addEventListener("bittersweet-all-fetched", () => (window.isFetched = true)));
  await app.open();
  await page.waitForFunction(() => window.isFetched);
  await context.route(ANY_PART, (route) => route.abort());
  for (const route of ["gasket", "bag", "race", "learn", "lab"]) await app.visit(route);
  await app.visit("class");
  await expect(page.locator("#class-entry")).toBeVisible();
});

for (const [fault, answer, message, remedy] of [
  ["a connection that drops", (response) => void response.destroy(), "Check your connection", "Try again"],
  ["a server's error", (response) => void response.writeHead(503).end(), "answered with error 503", "Try again"],
  ["half of a file, cached for a year", (response, body) => void response.setHeader("cache-control", "max-age=31536000").end(body.subarray(0, body.length / 2)), "damaged or cut short", "Try again"],
  ["one wrong byte, cached for a year", (response, body) => void response.setHeader("cache-control", "max-age=31536000").end(body.map((byte, at) => (at === body.length - 99 ? ~byte : byte))), "damaged or cut short", "Try again"],
  ["a download that stalls", (response, body) => void response.write(body.subarray(0, 999)), "stalled", "Try again"],
  ["a newer release", (response) => void response.writeHead(404).end(), "a newer version is out", "Reload"],
  ["a host that forbids a missing file", (response) => void response.writeHead(403).end(), "a newer version is out", "Reload"],
  ["a host that sends its front page for one", (response) => void response.setHeader("content-type", "text/html").end("<!doctype html>"), "a newer version is out", "Reload"],
]) {
  test(`${fault} is named, keeps the link and the game, and is got over by ${remedy}`, async ({ app, page, host }) => {
    let isBroken = true;
    await host(BAG_PART, (response, body) => isBroken && answer(response, body));
    await app.open("#/bar?opponent=human&moves=x3,z2");
    await app.button("Undo").click();
    await page.evaluate(() => (location.hash = "#/bag?milk=1&dark=2"));
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.locator("#page h1")).toHaveText("The bag of chocolates");
    isBroken = false;
    await app.button(remedy).click();
    await app.shows("bag-fraction", "4/9");
    await page.goBack();
    await app.button("Redo").click();
    await app.shows("bar-position", "3,5,2");
  });
}

test("a first page that fails says so in the link's language, and offers nothing of another page's", async ({ app, page, host }) => {
  await host(/split_school.wasm$/, (response) => void response.destroy());
  for (const link of ["#/learn?lesson=bar&until=2&lang=es", "#/class?present=on&lang=es"]) {
    await page.goto("about:blank");
    await page.goto(app.url + link);
    await expect(page.getByRole("alert")).toContainText("Comprueba tu conexión");
    await expect(page.locator("#app :is(a[href], .projector)")).toHaveCount(0);
    await expectAccessible(page);
    expect(page.url()).toBe(app.url + link);
  }
});

test("past a page that fails, the tabs still hide the answers, and Back keeps the reader's language", async ({ app, page, host }) => {
  let isBroken = false;
  await host(BAG_PART, (response) => isBroken && void response.destroy());
  await app.open("#/bag?answers=off&lang=en");
  await app.visit("bar");
  await app.choose("lang", "es");
  await app.linkHas("lang", "es");
  isBroken = true;
  await page.reload();
  await app.ready();
  await page.goBack();
  await expect(page.getByRole("alert")).toContainText("Comprueba tu conexión");
  await expect(page.locator("#tab-race")).toHaveAttribute("href", "#/race?answers=off&lang=es");
});

test("a host that does not know the type of a wasm file will do", async ({ app, host }) => {
  await host(/wasm$/, (response, body) => void response.setHeader("content-type", "text/plain").end(body));
  await app.open("#/bag?milk=1&dark=2");
  await app.shows("bag-fraction", "4/9");
});

test.describe("before a page's code has come", () => {
  /** Holds back every part until the function that it gives is called. */
  async function holdParts(page) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route(ANY_PART, (route) => released.then(() => route.continue()));
    return release;
  }

  test("its tab and the class kit's link lead to it as it was last seen", async ({ app, page }) => {
    await app.open("#/class?results=3/10");
    await app.visit("race");
    await app.type("peas", "9");
    for (const [link, key, value] of [["#tab-race", "peas", "9"], ["#tab-class", "results", "3/10"]]) {
      await app.visit("bar");
      const release = await holdParts(page);
      await page.reload();
      await (await app.uncover(page.locator(link))).click();
      await expect(page.getByText("Fetching this page")).toBeVisible();
      release();
      await app.linkHas(key, value);
      await expect(page.locator("#page h1")).toBeFocused();
    }
  });

  test("so does the address that such a link leaves, after a reload or Back and Forward", async ({ app, page }) => {
    await app.open("#/race?peas=9");
    for (const interruption of [() => page.reload(), async () => (await page.goBack(), page.goForward())]) {
      await app.visit("bar");
      const release = await holdParts(page);
      await page.reload();
      await page.locator("#tab-race").click();
      await expect(page.getByText("Fetching this page")).toBeVisible();
      await interruption();
      release();
      await app.linkHas("peas", "9");
    }
  });

  test("a reader who goes elsewhere is not pulled back by it", async ({ app, page }) => {
    await page.addInitScript(() => addEventListener("bittersweet-all-fetched", () => (window.isFetched = true)));
    const release = await holdParts(page);
    await app.open("#/bar?opponent=human&moves=x3&embed=on");
    await page.evaluate(() => (location.hash = "#/bag?embed=on"));
    await expect(page.getByText("Fetching this page")).toBeVisible();
    await page.goBack();
    release();
    await page.waitForFunction(() => window.isFetched);
    await app.shows("bar-position", "3,7,6");
    expect(page.url()).toBe(`${app.url}#/bar?opponent=human&moves=x3&embed=on`);
    await expect(page.getByRole("link", { name: "←" })).toHaveCount(0);
  });

  test("a link that hides the answers hides those of a page that was guessed at before, and the guess can come back", async ({ app, page }) => {
    await app.open("#/race?answers=off");
    await app.button("A tie").click();
    const release = await holdParts(page);
    await app.open("#/bar?answers=off");
    await page.reload();
    release();
    await app.visit("race");
    await expect(app.button("A tie")).toBeVisible();
    await expect(page.locator("#race-verdict")).toHaveCount(0);
    await page.locator("#bring-back").click();
    await app.shows("race-verdict", /./);
  });
});
