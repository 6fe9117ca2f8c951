// What holds for every chart.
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
        await app.follow(link);
        for (const width of [1280, 701]) {
          await page.setViewportSize({ width, height: 800 });
          const misfit = (canvas) => {
            const [box, frame] = [canvas, canvas.parentElement].map((element) => element.getBoundingClientRect());
            return [canvas.width - box.width * devicePixelRatio, canvas.height - box.height * devicePixelRatio, Math.trunc(frame.width - box.width)];
          };
          for (const id of ids) await expect.poll(async () => (await app.uncover(page.locator(`#${id}`))).evaluate(misfit)).toEqual([0, 0, 0]);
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
    await app.follow(link);
    const ids = await page.locator("canvas").evaluateAll((canvases) => canvases.map((canvas) => canvas.id));
    expect(ids).not.toEqual([]);
    for (const id of ids) await expect(page.locator(`#${id}-summary`)).toHaveText(/^(?!.*NaN|Working).+\.$/);
    await app.isDrawn(ids[0]);
  }
  await app.follow("#/bar?start=0,0,0");
  await app.shows("bar-status", "other-won");
  await expect(page.locator(".ending .bitter-mark")).toBeVisible();
});

/** The columns that a table does not name as its CSV does. */
const HEADINGS = {
  bowl_a: "A’s bowl",
  bowl_b: "B’s bowl",
  chance_match: "chance (match)",
  chance_restart: "chance (restart)",
  grundy: "Grundy value",
  trials: "bags eaten",
  wilson_high: "95% range, top",
  wilson_low: "95% range, bottom",
};

for (const [link, id, header] of [
  ["#/gasket", "gasket-plot", "x,y,z"],
  ["#/bag", "bag-curve", "milk,dark,chance_match,chance_restart"],
  ["#/bag", "bag-heatmap", "milk,dark,chance"],
  ["#/bag?trials=5000", "bag-convergence", "trials,milk_endings,estimate,wilson_low,wilson_high"],
  ["#/race", "race-map", "p,q,verdict"],
  ["#/race?seed=1", "race-bowls", "seconds,centre,bowl_a,bowl_b"],
  ["#/lab", "lab-map", "x,y,z,grundy,outcome,claim,colour"],
  ["#/lab", "lab-cloud", "x,y,z"],
  ["#/race", "race-scores", "bowl_a,bowl_b,chance"],
]) {
  test(`${id} has a summary, values by key, a table and downloads`, async ({ app, page }) => {
    // A file's size depends on how far the gasket has turned.
    await page.emulateMedia({ reducedMotion: "reduce" });
    await app.open(link);
    await app.uncover(page.locator(`#${id}`));
    if (id === "race-bowls") await (await app.uncover(page.locator("#race-step"))).click();
    if (id === "bag-convergence") await app.shows("bag-simulated", /./);
    await app.isDrawn(id);
    const chart = page.locator(`figure.${id}`);
    await expect(page.locator(`#${id}-summary`)).toHaveText(/\d.*\.$/);
    await chart.locator("canvas").press("Home");
    const first = await page.locator(`#${id}`).getAttribute("aria-valuetext");
    await chart.locator("canvas").press(header === "x,y,z" ? "Shift+ArrowRight" : "ArrowRight");
    await expect(page.locator(`#${id}`)).not.toHaveAttribute("aria-valuetext", first);
    await expect(page.locator(`#${id}-reading`)).toHaveText(await page.locator(`#${id}`).getAttribute("aria-valuetext"));

    await chart.getByLabel("Data and downloads").click();
    await expect(chart.locator("th")).toHaveText(header.split(",").map((column) => HEADINGS[column] ?? column.replaceAll("_", " ")));
    const rows = Number((await chart.locator("caption").textContent()).split(" of ").pop().replaceAll(",", ""));
    const png = await app.download(chart.getByText("Save PNG"));
    const svg = await app.download(chart.getByText("Save SVG"));
    const csv = await app.download(chart.getByText("Save CSV"));
    expect([png.name, svg.name]).toEqual([csv.name.replace(/csv$/, "png"), csv.name.replace(/csv$/, "svg")]);
    expect(csv.name).toMatch(new RegExp(`^${id.split("-")[0]}-.*\\d`));
    expect([png.bytes.readUInt32BE(16), png.bytes.readUInt32BE(20)]).toEqual([1440, 1080]);
    expect(svg.bytes.length).toBeLessThan(500_000);
    await page.goto("about:blank");
    const parts = (text) => ["parsererror", "text"].map((tag) => new DOMParser().parseFromString(text, "image/svg+xml").querySelector(tag) !== null);
    expect(await page.evaluate(parts, svg.bytes.toString())).toEqual([false, true]);
    const lines = csv.bytes.toString().trimEnd().split("\n");
    expect([lines[0], lines.length]).toEqual([header, rows + 1]);
    if (id === "bag-heatmap") expect(lines[2]).toBe(`1,2,${4 / 9}`);
  });
}

test("charts follow the theme, and print on light paper", async ({ app, page }) => {
  await app.open("#/bag");
  await app.isDrawn("bag-curve");
  const light = await app.picture("bag-curve");
  await app.redraws("bag-curve", () => page.emulateMedia({ colorScheme: "dark" }));
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  expect(await app.picture("bag-curve")).toBe(light);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#bag-heatmap")).toBeVisible();
  await expect(page.locator("nav")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger's reading is cleared, or follows its point", async ({ app, page }) => {
    await app.follow("#/bag");
    await page.locator("#bag-heatmap").scrollIntoViewIfNeeded();
    await app.isDrawn("bag-heatmap");
    await app.touch([await app.heatmapCell(12, 6)]);
    await app.linkHas("milk", "12");
    await expect(page.locator(".cursor:visible, .reading.live")).toHaveCount(0);

    await app.follow("#/race");
    const grip = await app.at(page.locator(".race-map .grip"));
    await app.touch(...slide(grip, { x: grip.x + 40, y: grip.y }));
    await expect(page.locator(".cursor:visible, .reading.live")).toHaveCount(0);
    await app.uncover(page.locator("#race-scores"));
    await app.isDrawn("race-scores");
    await app.touch([await app.at(page.locator("#race-scores"), 0.55, 0.6)]);
    const [score, before] = (await page.locator("#race-scores-reading").textContent()).split(": ");
    await app.slider("b").evaluate((slider) => Object.assign(slider, { value: 40 }).dispatchEvent(new Event("input")));
    await expect(page.locator("#race-scores-reading")).toHaveText(new RegExp(`^${score}: (?!${before})`));
  });
});

test("a chart is not saved from a canvas that is scrambled", async ({ app, page }) => {
  await page.addInitScript(() => (CanvasRenderingContext2D.prototype.getImageData = (_x, _y, width, height) => new ImageData(width, height)));
  await app.open("#/gasket");
  await app.unfold();
  for (const kind of ["PNG", "SVG"]) {
    await app.button(`Save ${kind}`).click();
    await expect(page.getByRole("alert")).toContainText("Nothing was saved");
    await page.reload();
    await app.ready();
    await app.unfold();
  }
});

test("a table that was turned to later rows follows the bag again when it moves", async ({ app, page }) => {
  await app.open("#/bag");
  const chart = page.locator(".bag-curve");
  await chart.locator("summary").click();
  await chart.getByRole("button", { name: "Later rows" }).click();
  await expect(chart.getByRole("row", { name: /^2 8 / })).toHaveCount(0);
  await app.type("dark", "90");
  await expect(chart.getByRole("row", { name: /^2 90 / })).toBeVisible();
});
