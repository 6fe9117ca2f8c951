// Faults that users have reported in apps like this one, ruled out one kind at a time.
import { expect, PHONE, slide, test } from "./app.mjs";

const CHARTS = [["#/gasket", ["gasket-plot"]], ["#/bag?trials=1000&seed=1", ["bag-curve", "bag-heatmap", "bag-convergence"]], ["#/race", ["race-map", "race-bowls", "race-scores"]]];

/** Records each text that is drawn on a canvas, with its size in CSS pixels. */
function recordTexts() {
  const fillText = CanvasRenderingContext2D.prototype.fillText;
  window.texts = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    const { a, b } = this.getTransform();
    window.texts.push({ text, size: (parseFloat(this.font.match(/[\d.]+px/)[0]) * Math.hypot(a, b)) / devicePixelRatio });
    fillText.call(this, text, ...place);
  };
}

for (const ratio of [1, 2, 3]) {
  test.describe(() => {
    test.use({ deviceScaleFactor: ratio });
    test(`charts are sharp at pixel ratio ${ratio}, and after a resize`, async ({ app, page }) => {
      await page.addInitScript(recordTexts);
      for (const [link, ids] of CHARTS) {
        await app.open(link);
        for (const width of [1280, 701]) {
          await page.setViewportSize({ width, height: 800 });
          const misfit = (canvas) => {
            const [box, frame] = [canvas, canvas.parentElement].map((element) => element.getBoundingClientRect());
            return [canvas.width - box.width * devicePixelRatio, canvas.height - box.height * devicePixelRatio, Math.trunc(frame.width - box.width)];
          };
          for (const id of ids) await expect.poll(() => page.locator(`#${id}`).evaluate(misfit)).toEqual([0, 0, 0]);
        }
        const sizes = await page.evaluate(() => window.texts.map(({ size }) => Math.round(size)));
        expect([Math.min(...sizes) >= 11, Math.max(...sizes)]).toEqual([true, 15]);
      }
    });
  });
}

test("a quick run of changes leaves the same picture as a fresh load", async ({ app, page }) => {
  const pixels = (id) => page.locator(`#${id}`).evaluate((canvas) => canvas.toDataURL());
  for (const [link, key, values, id] of [
    ["#/race?q=0", "p", [0, 0.02, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3], "race-map"],
    ["#/bag", "dark", [1, 2, 3, 4, 5, 6], "bag-curve"],
    ["#/bag", "milk", [1, 2, 3, 4, 5, 6], "bag-heatmap"],
  ]) {
    await app.open(link);
    await app.slider(key).evaluate(async (slider, values) => {
      for (const value of values) {
        Object.assign(slider, { value }).dispatchEvent(new Event("input"));
        await new Promise(requestAnimationFrame);
      }
    }, values);
    await app.linkHas(key, String(values.at(-1)));
    const dragged = await pixels(id);
    await page.reload();
    await app.isDrawn(id);
    const gap = await page.evaluate(async (pictures) => {
      const [a, b] = await Promise.all(pictures.map(async (picture) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture.split(",")[1]), (letter) => letter.charCodeAt(0))]));
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        return context.getImageData(0, 0, image.width, image.height).data;
      }));
      return a.reduce((most, value, index) => Math.max(most, Math.abs(value - b[index])), 0);
    }, [dragged, await pixels(id)]);
    // A clip shifts the smoothing of an edge a little. A trace of the mark would differ by about 200.
    expect(gap, id).toBeLessThan(40);
  }
});

test("flat data draws", async ({ app, page }) => {
  for (const link of ["#/bag?rule=restart", "#/bag?milk=0", "#/gasket?n=1", "#/race?p=1&q=1"]) {
    await app.open(link);
    const ids = await page.locator("canvas").evaluateAll((canvases) => canvases.map((canvas) => canvas.id));
    expect(ids).not.toEqual([]);
    for (const id of ids) await expect(page.locator(`#${id}-summary`)).toHaveText(/^(?!.*NaN|Working).+\.$/);
    await app.isDrawn(ids[0]);
  }
  await app.open("#/bar?start=0,0,0");
  await app.shows("bar-status", "other-won");
  await expect(page.locator(".ending .bitter-mark")).toBeVisible();
});

test("the 3D axes are named at every angle", async ({ app, page }) => {
  await page.addInitScript(recordTexts);
  await app.open("#/gasket?n=8");
  await app.isDrawn("gasket-plot");
  for (let press = 0; press < 80; press++) {
    if (press % 4 === 0) await page.locator("#gasket-plot").press("ArrowDown");
    await page.evaluate(() => (window.texts = []));
    await page.locator("#gasket-plot").press("ArrowRight");
    expect(await page.evaluate(() => window.texts.map(({ text }) => text))).toEqual(expect.arrayContaining(["x", "y", "z"]));
  }
});

test("leaving a page in the middle of anything raises no error, and stops it", async ({ app, page }) => {
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.frames_ = 0;
    window.requestAnimationFrame = (callback) => (window.frames_++, request(callback));
  });
  for (const [link, begin] of [
    ["#/bar", () => app.handle("x3").click()],
    ["#/gasket", () => app.button("Turn to the gasket").click()],
    ["#/gasket", () => app.box("n").fill("1024")],
    ["#/bag?trials=1e9", () => app.button("Let it play").click()],
    ["#/race?peas=1000", async () => (await page.getByLabel("Show the odds").check(), app.button("Start").click())],
  ]) {
    await app.open(link);
    await begin();
    await page.evaluate(() => (location.hash = "#/bar?start=2,1,2&opponent=human"));
    await app.shows("bar-position", "2,1,2");
    const frames = await page.evaluate(() => window.frames_);
    await page.waitForTimeout(1300);
    expect(await page.evaluate(() => [location.hash, window.frames_])).toEqual(["#/bar?start=2,1,2&opponent=human", frames]);
  }
});

test("deep links open and reload under a sub-path", async ({ app, page }) => {
  const titles = new Set();
  for (const [link, id, value] of [
    ["#/bar?start=4,5,3&opponent=human&moves=x1,y2", "bar-position", "1,2,3"],
    ["index.html#/gasket?n=8", "gasket-count", "65"],
    ["#/bag?milk=1&dark=2", "bag-fraction", "4/9"],
    ["#/race?b=2", "race-regime", "b-or-tie"],
  ]) {
    await app.open(link);
    await page.reload();
    await app.shows(id, value);
    titles.add(await page.title());
  }
  expect(titles.size).toBe(4);
});

function recordAddressWrites() {
  const replace = history.replaceState.bind(history);
  window.writes = [];
  history.replaceState = (...args) => (window.writes.push(performance.now()), replace(...args));
}

/** The most writes in any 30 seconds, which Safari limits to 100. */
const busiestSpell = (writes) => Math.max(...writes.map((from) => writes.filter((time) => time >= from && time <= from + 30_000).length));

test("a 30-second drag writes the address under 100 times, adds no history and does not scroll", async ({ app, page }) => {
  await page.addInitScript(recordAddressWrites);
  await app.open("#/bag");
  const entries = await page.evaluate(() => history.length);
  const [left, right] = [await app.at(app.slider("dark"), 0.2), await app.at(app.slider("dark"), 0.9)];
  await page.mouse.move(left.x, left.y);
  await page.mouse.down();
  for (const end = Date.now() + 31_000; Date.now() < end; ) for (const { x, y } of [right, left]) await page.mouse.move(x, y, { steps: 20 });
  await page.mouse.up();
  await app.linkHas("dark", await app.box("dark").inputValue());
  const writes = await page.evaluate(() => window.writes);
  expect(writes.length).toBeGreaterThan(0);
  expect(busiestSpell(writes)).toBeLessThan(100);
  expect(await page.evaluate(() => [history.length, scrollY])).toEqual([entries, 0]);
});

test("30 seconds of separate key presses write the address under 100 times too", async ({ app, page }) => {
  await page.addInitScript(recordAddressWrites);
  await app.open("#/bag");
  await app.slider("dark").focus();
  for (const end = Date.now() + 31_000; Date.now() < end; ) for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key, { delay: 30 });
  await app.linkHas("dark", await app.box("dark").inputValue());
  const writes = await page.evaluate(() => window.writes);
  expect(writes.length).toBeGreaterThan(30);
  expect(busiestSpell(writes)).toBeLessThan(100);
});

for (const [gesture, begin, end] of [["drag", "pointerdown", "pointerup"], ["held key", "keydown", "keyup"]]) {
  test(`the address waits out a ${gesture}, and is written at its end or at a pause`, async ({ app }) => {
    await app.open("#/bag");
    const hashes = await app.slider("dark").evaluate(async (slider, [begin, end]) => {
      const send = (name) => slider.dispatchEvent(new (name.startsWith("key") ? KeyboardEvent : PointerEvent)(name, { bubbles: true, repeat: true }));
      const move = async (value) => {
        slider.value = value;
        slider.dispatchEvent(new Event("input", { bubbles: true }));
        await new Promise((resolve) => setTimeout(resolve));
        return location.hash;
      };
      send(begin);
      const during = await move(20);
      send(end);
      await new Promise((resolve) => setTimeout(resolve));
      const after = location.hash;
      send(begin);
      return [during, after, await move(30)];
    }, [begin, end]);
    expect(hashes).toEqual(["#/bag", "#/bag?dark=20", "#/bag?dark=20"]);
    await app.linkHas("dark", "30");
  });
}

test("Back restores the last page's settings, even straight after a drag", async ({ app, page }) => {
  await app.open("#/bag");
  await app.drag(await app.at(app.slider("dark"), 0.1), await app.at(app.slider("dark"), 0.9), 40);
  const dark = await app.box("dark").inputValue();
  await page.locator("#tab-race").click();
  await app.shows("race-verdict", "a");
  await page.goBack();
  await expect(app.box("dark")).toHaveValue(dark);
});

test("a slider does not clamp or round a value from the link", async ({ app, page }) => {
  await app.open("#/bag?size=600&span=5000");
  await expect(app.box("size")).toHaveValue("600");
  await expect(app.slider("span")).toHaveValue("5000");
  await expect(page.locator("#bag-heatmap-summary")).toContainText("1 to 600");
  await app.open("#/race?p=1/3&a=3&b=4&q=0");
  await expect(app.box("p")).toHaveValue("1/3");
  await app.shows("race-verdict", "tie");
});

test("marks differ by more than colour", async ({ app, page }) => {
  await app.open("#/bar?hints=on");
  await expect(page.locator(".board .bitter-mark")).toBeVisible();
  await expect(page.locator('.handle:has([rx="10"])')).toHaveText(["x3", "y1", "z4"]);

  const greysAlong = (canvas, [across, down, length]) => {
    const { data } = canvas.getContext("2d").getImageData(canvas.width * across, canvas.height * down, length, 1);
    return Array.from({ length }, (_, x) => 0.21 * data[4 * x] + 0.72 * data[4 * x + 1] + 0.07 * data[4 * x + 2]);
  };
  await app.open("#/bag");
  await app.isDrawn("bag-heatmap");
  await expect(page.locator(".sweet.milk circle")).toHaveCount(2);
  await expect(page.locator(".sweet.dark rect")).toHaveCount(8);
  const [[darkSide], [milkSide]] = await Promise.all([[0.2, 0.25, 1], [0.9, 0.85, 1]].map((at) => page.locator("#bag-heatmap").evaluate(greysAlong, at)));
  expect(milkSide - darkSide).toBeGreaterThan(120);

  await app.open("#/race");
  await app.isDrawn("race-map");
  const texture = async (at) => {
    const greys = await page.locator("#race-map").evaluate(greysAlong, at);
    return Math.max(...greys) - Math.min(...greys);
  };
  expect(await texture([0.15, 0.25, 60])).toBeGreaterThan(20);
  expect(await texture([0.85, 0.85, 60])).toBeLessThan(3);
});

test("both sides' moves are spoken, repeats too, and the focus stays on the board", async ({ app, page }) => {
  await app.open("#/bar?seed=1");
  for (let round = 0; round < 2; round++) {
    await page.evaluate(() => document.querySelectorAll("#announcements p").forEach((line) => (line.dataset.old = "")));
    await app.handle("x3").press("Enter");
    await expect(page.locator("#announcements p:not([data-old])")).toHaveText(["You cut x3, leaving {3,7,6}.", /^The computer cut \w+, leaving/]);
    await expect(page.locator("[data-cut]:focus")).toHaveCount(1);
    await page.locator("#bar-undo").click();
  }
});

test("a comma keypad can type one half", async ({ app }) => {
  await app.open("#/race");
  await app.type("p", "0,5");
  await app.linkHas("p", "0.5");
});

test("New game can be undone", async ({ app, page }) => {
  await app.open("#/bar?moves=x3,z2");
  await app.button("New game").click();
  await app.linkHas("moves", null);
  await page.locator("#bar-undo").click();
  await app.shows("bar-position", "3,5,2");
  await app.linkHas("moves", "x3,z2");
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
