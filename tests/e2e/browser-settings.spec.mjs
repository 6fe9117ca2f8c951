// The reader's browser is not ours: it translates, speaks, enlarges and recolours the page.
import { expect, PHONE, test } from "./app.mjs";

/** As Chrome's translator does: each text node becomes a `<font>`, now and whenever more text comes. */
function translateEverything() {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter(({ parentElement, data }) => data.trim() && !parentElement.closest("font, script, svg, [translate=no]"))) {
      node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
    }
  };
  translate();
  new MutationObserver(translate).observe(document.body, { subtree: true, childList: true });
}

test("a translated page says what an untranslated one does, whatever happens on it", async ({ app, page }) => {
  const words = [];
  for (const isTranslated of [false, true]) {
    const seen = [];
    const look = async () => {
      await expect(page.locator("progress:visible")).toHaveCount(0);
      seen.push((await page.locator("#page").textContent()).replace(/\s+/g, " "));
    };
    await app.openAfresh("#/bar?start=2,0,3&opponent=human&hints=on&seed=1");
    if (isTranslated) await page.evaluate(translateEverything);
    for (const step of [
      () => app.handle("x1").press("Enter"),
      async () => (await app.handle("x0").press("Enter"), await app.handle("z0").press("Enter"), app.shows("bar-status", "you-won")),
      async () => (await page.evaluate(() => (location.hash = "#/race?seed=1&speed=64")), app.type("b", "5")),
      async () => (await app.button("Start").click(), app.shows("race-result", "b")),
      async () => (await page.evaluate(() => (location.hash = "#/bag?seed=9")), await app.radio("rule", "restart").check(), app.type("milk", "5")),
      async () => (await app.visit("gasket"), app.type("k", "2")),
    ]) {
      await step();
      await page.mouse.move(0, 0);
      await page.waitForTimeout(150);
      await look();
    }
    words.push(seen);
  }
  expect(words[1]).toEqual(words[0]);
  expect(await page.locator("font").count()).toBeGreaterThan(20);
  await app.visit("bar");
  await expect(page.locator("math font, .counts font, label:text-is('k') font")).toHaveCount(0);
});

test("a screen reader's activation cuts the groove", async ({ app }) => {
  await app.open("#/bar?opponent=human");
  for (const [cut, detail, names] of [["x3", 1, ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]], ["z2", 0, ["click"]]]) {
    await app.handle(cut).evaluate((handle, [detail, names]) => {
      for (const name of names) handle.dispatchEvent(new PointerEvent(name, { bubbles: true, isPrimary: true, pointerType: "mouse", detail }));
    }, [detail, names]);
  }
  await app.linkHas("moves", "x3,z2");
});

test("the theme is light, dark or the device's, and is remembered from the loading screen on", async ({ app, page }) => {
  const paper = (colour) => expect(page.locator("body")).toHaveCSS("background-color", colour === "dark" ? "rgb(28, 20, 16)" : "rgb(247, 240, 228)");
  await app.open("#/bag");
  await app.isDrawn("bag-curve");
  await app.redraws("bag-curve", () => app.choose("theme", "dark"));
  await paper("dark");
  await page.route("**/*.wasm", () => {});
  await page.reload({ waitUntil: "commit" });
  await paper("dark");
  await expect(page.locator("#loading")).toBeVisible();
  await page.unroute("**/*.wasm");
  await app.open("#/bag");
  await page.emulateMedia({ colorScheme: "dark" });
  await app.choose("theme", "light");
  await paper("light");
  await app.choose("theme", "auto");
  await paper("dark");
  await expect(page.locator("meta[name=darkreader-lock]")).toBeAttached();
});

test("with forced colours, the current tab and a disabled button are marked", async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await app.open("#/bar");
  const border = (part) => page.locator(part).first().evaluate((element) => getComputedStyle(element).borderBottom);
  expect(await border("#tab-bar")).not.toBe(await border("#tab-bag"));
  expect(await border("#bar-undo")).not.toBe(await border("#bar-hint"));
});

test("a canvas that the browser drops and restores is drawn again", async ({ app, page }) => {
  await app.open("#/race");
  await app.isDrawn("race-map");
  const before = await app.picture("race-map");
  await page.locator("#race-map").evaluate((canvas) => {
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
  });
  await expect.poll(() => app.picture("race-map")).toBe(before);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const font of [24, 32]) {
    test(`with a default font of ${font} px nothing scrolls sideways, sliders are usable and charts grow`, async ({ app, page, context }) => {
      await (await context.newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: font } });
      await page.addInitScript(() => {
        const fillText = CanvasRenderingContext2D.prototype.fillText;
        CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
          if (text === "Dark chocolates") window.labelSize = (parseFloat(this.font.match(/[\d.]+px/)[0]) * Math.hypot(this.getTransform().a, this.getTransform().b)) / devicePixelRatio;
          fillText.call(this, text, ...place);
        };
      });
      for (const link of ["#/bar?hints=on&challenge=9", "#/bar?start=1,0,1&moves=x0,z0", "#/gasket", "#/race?mode=steady", "#/race?answers=off", "#/bag?trials=100"]) {
        await app.follow(link);
        await app.unfold();
        await expect(page.locator("html")).toHaveCSS("font-size", `${font}px`);
        await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth), link).toBe(PHONE.viewport.width);
        for (const slider of await page.locator("[type=range]").all()) expect((await slider.boundingBox()).width, link).toBeGreaterThan(150);
      }
      expect(await page.evaluate(() => window.labelSize)).toBeGreaterThan(17);
      const corner = await app.at(page.locator("#bag-heatmap"), 0.9, 0.5);
      await page.touchscreen.tap(corner.x, corner.y);
      await app.linkHas("milk", "20");
    });
  }
});
