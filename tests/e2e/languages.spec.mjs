// Japanese and Spanish, and how a language is chosen.
import { expect, PHONE, test } from "./app.mjs";
import { eachPart } from "./reader.mjs";
import { expectAccessible } from "./checks.mjs";

const speaks = (page, code) => expect(page.locator("html")).toHaveAttribute("lang", code);
const TITLES = { en: "The bag of chocolates", ja: "チョコの袋", es: "La bolsa de bombones" };

test.describe("in a Mexican browser", () => {
  test.use({ locale: "es-MX", permissions: ["clipboard-read", "clipboard-write"] });

  test("the link comes before the earlier choice, and that before the browser; only a choice is copied", async ({ app, page }) => {
    const copied = async () => (await app.openMenu(), await page.locator(".share button").first().click(), (await page.evaluate(() => navigator.clipboard.readText())).replace(app.url, ""));
    const opens = async (link, code) => (await app.open(link), await expect(page.locator("#page h1")).toHaveText(TITLES[code]), speaks(page, code));
    await opens("#/bag", "es");
    expect(await copied()).toBe("#/bag");
    await app.choose("lang", "ja");
    await speaks(page, "ja");
    expect(await copied()).toBe("#/bag?lang=ja");
    await opens("#/bag?lang=en", "en");
    await opens("#/bag", "ja");
    await opens("#/bag?lang=fr", "ja");
    await expect(page.getByRole("alert")).toContainText(/lang.*en.*es.*ja/);
  });

  test("numbers follow the region", async ({ app, page }) => {
    await app.open("#/bag?trials=100000&seed=42");
    await expect(page.locator("#bag-simulated")).toContainText("46,186 de 100,000");
  });

  test("numbers follow the language, but not in boxes, values or files", async ({ app, page }) => {
    await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["es-ES"] }));
    await app.open("#/race");
    await expect(app.box("b")).toHaveValue("1.2");
    await expect(page.locator("#race-threshold")).toHaveText("0,44");
    await app.near("race-threshold", 0.44);
    await app.open("#/bag?span=10000&trials=100000&seed=42");
    await expect(page.locator("#bag-chance")).toHaveText("46,15 %");
    await expect(page.locator("#bag-simulated")).toContainText("46.186");
    await expect(app.box("span")).toHaveValue("10000");
    await app.unfold();
    expect(String((await app.download(page.locator(".bag-heatmap").getByText(/CSV$/))).bytes)).toMatch(/^milk,dark,chance\n1,1,0\.5\n/);
    await app.open("#/class");
    await page.locator("[name=results]").fill("3 de 10");
    await page.keyboard.press("Enter");
    await app.shows("class-pooled", "3/10");
  });

  test("the loading and failure screens speak it too", async ({ app, page }) => {
    app.expected = /./;
    const stalled = [];
    await page.route(/app_bg.wasm/, (route) => (stalled.length ? route.abort() : stalled.push(route)));
    await page.goto(`${app.url}#/bag`, { waitUntil: "commit" });
    await expect(page.locator("#loading h1:visible")).toHaveText(TITLES.es);
    await expect.poll(() => stalled.length).toBe(1);
    await stalled[0].abort();
    await expect(page.locator("#cause-network")).toBeVisible();
    await expect(page.locator("#cause-network")).toContainText("conexión");
  });
});

test("a change of language loses neither the game, its redo list, a lesson's answer, an open fold nor the focus", async ({ app, page }) => {
  await app.open("#/bar?opponent=human&moves=x3,y1");
  await page.locator("#bar-undo").click();
  await page.locator("#menu > summary").click();
  await page.locator(".share summary").click();
  await app.radio("lang", "en").focus();
  await page.keyboard.press("ArrowRight");
  await speaks(page, "es");
  await expect(app.radio("lang", "es")).toBeFocused();
  await expect(app.radio("lang", "es")).toBeInViewport();
  await expect(app.box("seed")).toBeVisible();
  await page.locator("#bar-redo").click();
  await app.shows("bar-position", "3,1,6");

  await app.open("#/learn?lesson=bag&step=7&lang=en");
  await page.locator("#learn-show").click();
  await expect(page.locator(".reply")).toContainText(/\w/);
  await app.choose("lang", "ja");
  await expect(page.locator(".reply")).toContainText(/[ぁ-ん]/);
});

test("a language is fetched only when it is wanted, and one that cannot be is said to be missing", async ({ app, page }) => {
  app.expected = /Failed to load/;
  const fetched = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/(?<=languages\/)\w+/) ?? [])));
  await app.open("#/bag");
  await app.open("#/bag?lang=ja");
  expect(fetched).toEqual(["ja"]);
  for (const [spoil, remedy] of [[(route) => route.abort(), "Try again"], [(route) => route.fulfill({ body: "<html>Sign in to the Wi-Fi" }), "Reload"]]) {
    await page.route(/languages/, spoil);
    await app.open("#/bag?lang=es");
    await expect(page.getByRole("alert")).toContainText("Español could not be loaded");
    await speaks(page, "en");
    await page.unroute(/languages/);
    await app.button(remedy).click();
    await expect(page.locator("#page h1")).toHaveText(TITLES.es);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

for (const lang of ["ja", "es"]) {
  test.describe(`on a phone, in ${lang}`, () => {
    test.use({ ...PHONE, reducedMotion: "reduce" });

    test("a game is won", async ({ app, page }) => {
      await app.hurry();
      await app.open(`#/bar?start=2,3,1&opponent=perfect&hints=on&lang=${lang}`);
      await expectAccessible(page);
      expect(await app.playOut(async () => app.handle(await app.winningCut()).press("Enter"))).toBe("you-won");
      await expect(page.locator("#bar-status")).toHaveText(lang === "ja" ? /勝/ : /^¡/);
      await expectAccessible(page);
    });

    test("the bag's lesson is shown from start to end", async ({ app, page }) => {
      await app.open(`#/learn?lesson=bag&step=1&lang=${lang}`);
      for (let step = 1; step <= 11; step++) {
        await app.shows("learn-step", `${step}/11`);
        await eachPart(page, async () => {
          if (step < 11 && (await page.locator("#learn-show").isVisible())) await page.locator("#learn-show").press("Enter");
          await expect(page.locator(".lesson")).not.toContainText(/\b(the|and|you)\b/i);
        });
        if (step < 11) await page.locator(step === 5 ? "#learn-chapter" : "#learn-next").press("Enter");
      }
      await expectAccessible(page);
    });
  });
}

test("a reader with decimal commas is first offered a CSV that has them", async ({ app, page }) => {
  await app.open("#/bag?lang=es-ES&span=2");
  await page.locator(".bag-curve summary").click();
  const [first, plain] = [0, 1].map((place) => page.locator(".bag-curve").getByRole("button", { name: /CSV/ }).nth(place));
  const { name, bytes } = await app.download(first);
  expect(name).toMatch(/-decimal-comma.csv$/);
  expect(bytes.toString()).toMatch(/^milk;dark;chance_match;chance_restart\n2;1;"0,555/);
  expect((await app.download(plain)).bytes.toString()).toContain("\n2,1,0.555");
});
