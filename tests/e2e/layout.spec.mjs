// Nothing moves under the pointer, and a result is in view.
import { expect, PHONE, test } from "./app.mjs";

for (const [device, press] of [["mouse", (page, { x, y }) => page.mouse.click(x, y, { delay: 60 })], ["finger", (page, { x, y }) => page.touchscreen.tap(x, y)]]) {
  test.describe(`by ${device}`, () => {
    test.use(device === "finger" ? PHONE : {});

    test("a press picks the cell that was pressed, though a box gives up its text meanwhile", async ({ app, page }) => {
      await app.open("#/bag");
      await page.locator("#bag-heatmap").scrollIntoViewIfNeeded();
      await app.isDrawn("bag-heatmap");
      const cell = await app.heatmapCell(10, 10);
      await app.box("dark").fill("75");
      await press(page, cell);
      await app.linkHas("milk", "10");
      await app.linkHas("dark", "10");
    });

    test("a refusal that comes on leaving a box does not move the button being pressed", async ({ app, page }) => {
      await app.open("#/bar?moves=x3&opponent=human");
      await app.unfold();
      await app.box("challenge").fill("lots and lots of them");
      await press(page, await app.at(app.button("Restart this bar"), 0.5, 0.2));
      await app.linkHas("moves", null);
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const viewport of [PHONE.viewport, { width: 740, height: 300 }]) {
    test(`the bag's sliders stay over each chart, and typing in them scrolls nothing, at ${viewport.width} × ${viewport.height}`, async ({ app, page }) => {
      await page.setViewportSize(viewport);
      await app.open("#/bag?trials=100");
      await app.shows("bag-simulated", /\/100$/);
      for (const id of ["bag-curve", "bag-heatmap", "bag-convergence"]) {
        await page.locator(`#${id}`).evaluate((canvas) => canvas.scrollIntoView({ block: "end" }));
        const dock = await page.locator(".dock").boundingBox();
        const chart = await page.locator(`#${id}`).boundingBox();
        expect([dock.y >= -1, dock.y + dock.height <= chart.y + 1], id).toEqual([true, true]);
      }
      await app.box("milk").tap();
      const top = await app.scrolled();
      await page.keyboard.type("123", { delay: 60 });
      expect(await app.scrolled()).toBe(top);
    });
  }

  test("the answer to a guess, a picked bar and a challenge's verdict are in view", async ({ app, page }) => {
    await app.follow("#/race?answers=off");
    await app.button("A tie").tap();
    await expect(page.locator(".outcome")).toContainText("A wins");
    await expect(page.locator(".outcome")).toBeInViewport({ ratio: 1 });

    await app.follow("#/gasket");
    await app.isDrawn("gasket-plot");
    await app.touch([await app.at(page.locator("#gasket-plot"), 0.6, 0.6)]);
    await expect(page.locator(".picked.chosen")).toBeInViewport({ ratio: 1 });

    await app.follow("#/bar");
    await app.type("challenge", "9");
    await page.evaluate(() => scrollTo(0, 0));
    await app.touch([await app.at(app.handle("x4"))]);
    await expect(app.button("Next challenge")).toBeInViewport({ ratio: 1 });
  });

  test("Confirm is in view on a short screen", async ({ app, page }) => {
    await page.setViewportSize({ width: 740, height: 300 });
    await app.open("#/bar");
    await app.touch([await app.onBar(0.5, 5)]);
    await expect(page.locator("#bar-confirm")).toBeInViewport({ ratio: 1 });
  });

  test("on the narrowest phone, the board holds still through a turn", async ({ app, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await app.open("#/bar?k=2&start=12,12,13&seed=1");
    await page.evaluate(() => {
      window.tops = new Set();
      setInterval(() => window.tops.add(document.querySelector(".board").getBoundingClientRect().top + scrollY), 20);
    });
    await app.handle("x10").press("Enter");
    await expect.poll(() => app.key("moves")).toMatch(/,/);
    expect(await page.evaluate(() => window.tops.size)).toBe(1);
  });

  test("playing moves no control, but for making room once for the bag's draws and once for its piles", async ({ app, page }) => {
    const bag = "#/bag?seed=1&milk=9&dark=9";
    for (const [link, button, times, below, count] of [[bag, "#bag-draw", 40, ".dock", 3], [`${bag}0`, "#bag-draw", 40, "#bag-eat-many", 1], ["#/race?seed=1&peas=5", "#race-step", 9, ".sliders", 1]]) {
      await app.follow(link);
      const places = new Set();
      await (await app.uncover(page.locator(button))).focus();
      for (let press = 0; press < times; press++) {
        places.add(await page.evaluate((below) => document.querySelector(below).getBoundingClientRect().y, below));
        await page.keyboard.press("Enter");
      }
      expect([...places], link).toHaveLength(count);
    }
  });
});

test("on a phone, the thing to play with is on the first screen", async ({ app, page }) => {
  await page.setViewportSize(PHONE.viewport);
  for (const [link, parts] of [["", [".board", "#bar-undo", "#bar-daily"]], ["#/gasket", ["#gasket-plot", "[name=view]"]], ["#/bag", [".by-hand > .bag-scene", "#bag-draw", ".dock"]], ["#/race", [".arena", "#race-play", ".modes"]]]) {
    await app.follow(link);
    for (const part of [...parts, "#menu > summary"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollHeight / innerHeight), link).toBeLessThan(4.5);
  }
});

test("on a phone, the bag's sliders, curve and heatmap fit one screen", async ({ app, page }) => {
  await page.setViewportSize(PHONE.viewport);
  await app.open("#/bag");
  await page.locator(".dock").evaluate((dock) => dock.scrollIntoView());
  for (const part of [".dock", "#bag-curve", "#bag-heatmap"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
});

test("on a desktop, the toy, its sliders and their charts are in view together", async ({ app, page }) => {
  for (const [link, parts] of [["#/bag", ["#bag-draw", ".dock", "#bag-curve", "#bag-heatmap"]], ["#/race", [".arena", ".ratio-strip", "#race-map"]]]) {
    await app.follow(link);
    for (const part of parts) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  }
});

test("long labels stay clear of the blocks and cells beside them", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  for (const [link, labels] of [["#/bar?start=11,3,26", ".tray .name"], ["#/learn?lesson=bag&step=8&lang=es", ".bag-table th"]]) {
    await app.open(link);
    await app.unfold();
    if (link.includes("learn")) await page.locator("#learn-next").click();
    await page.locator(labels).first().scrollIntoViewIfNeeded();
    expect(await page.locator(labels).evaluateAll((all) => all.filter((label) => label.scrollWidth > label.clientWidth + 1).map((label) => label.textContent))).toEqual([]);
  }
  await app.open("#/learn?lesson=bag&step=9&lang=es");
  await page.locator("#learn-do").click();
  await expect(page.locator(".bag-table")).toBeInViewport({ ratio: 1 });
});

test("on a phone, the bar's first screen has two rows of heading and at most 45 words", async ({ app, page }) => {
  await page.setViewportSize(PHONE.viewport);
  await app.open();
  expect((await page.locator(".game").boundingBox()).y).toBeLessThan(90);
  const words = await page.evaluate(() => {
    const isSeen = (element) => {
      const { top, width } = element.getBoundingClientRect();
      return width > 1 && top < innerHeight && element.checkVisibility({ opacityProperty: true }) && !element.closest(".spoken");
    };
    const texts = [...document.querySelectorAll("#app *")].filter(isSeen).flatMap((element) => [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE));
    return texts.map((node) => node.data).join(" ").match(/\S+/g);
  });
  expect(words).toEqual(expect.arrayContaining(["red", "Hint", "Today’s"]));
  expect(words.length, words.join(" ")).toBeLessThanOrEqual(45);
});

test("on a phone on its side, each puzzle's picture has the height, and its controls are beside it", async ({ app, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  for (const [link, picture, control] of [["#/bar", ".board", "#bar-hint"], ["#/gasket", "#gasket-plot", "[name=view]"], ["#/bag", ".by-hand > .bag-scene", "#bag-draw"], ["#/race", ".arena", "#race-play"]]) {
    await app.follow(link);
    for (const part of [picture, control]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    const left = await page.locator(picture).boundingBox();
    const right = await page.locator(control).boundingBox();
    expect([left.height > 330, left.x + left.width <= right.x], link).toEqual([true, true]);
  }
});

test("text is set in the face that is shipped, and a cut does not wait for it", async ({ app, page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/text.woff2/, (route) => released.then(() => route.continue()));
  await page.goto(`${app.url}#/bar?opponent=human`, { waitUntil: "commit" });
  await app.handle("x3").click();
  await app.shows("bar-position", "3,7,6");
  release();
  await expect.poll(() => page.evaluate(() => [...document.fonts].find(({ family }) => family === "Figtree").status)).toBe("loaded");
});
