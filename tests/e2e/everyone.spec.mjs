import AxeBuilder from "@axe-core/playwright";
import { expect, PHONE, test } from "./app.mjs";
import { clashes, openFully, PAGES } from "./pages.mjs";

for (const colorScheme of ["light", "dark"]) {
  for (const link of PAGES) {
    test(`axe finds nothing, ${colorScheme}: ${link}`, async ({ app, page }) => {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      if (colorScheme === "dark") await page.setViewportSize(PHONE.viewport);
      await openFully(app, link);
      await page.evaluate(() => scrollTo(0, 0));
      const { violations } = await new AxeBuilder({ page }).options({ rules: { "target-size": { enabled: true } } }).analyze();
      expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 120)}`))).toEqual([]);
    });
  }
}

// 640 × 400 is what a 1280 × 800 window becomes at 200% zoom.
for (const [width, height] of [[320, 568], [640, 400], [880, 700], [1920, 1080]]) {
  test(`nothing scrolls sideways or overlaps at ${width} × ${height}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    for (const link of PAGES) {
      await openFully(app, link);
      await page.evaluate(() => scrollTo(0, 0));
      // A canvas follows its frame a moment later.
      await expect.poll(() => page.evaluate(clashes), link).toEqual([]);
    }
  });
}

test("on a phone, the thing to play with is on the first screen", async ({ app, page }) => {
  await page.setViewportSize(PHONE.viewport);
  for (const [link, parts] of [["", [".board", "#bar-undo", ".rungs"]], ["#/gasket", ["#gasket-plot", "[name=view]"]], ["#/bag", [".bag-scene", "#bag-draw", ".dock"]], ["#/race", [".arena", "#race-start"]]]) {
    await app.open(link);
    for (const part of [...parts, ".heading button"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  }
});

test("on a desktop, the toy, its sliders and their charts are in view together", async ({ app, page }) => {
  for (const [link, parts] of [["#/bag", ["#bag-draw", ".dock", "#bag-curve", "#bag-heatmap"]], ["#/race", [".arena", ".sliders .fields", "#race-map"]]]) {
    await app.open(link);
    for (const part of parts) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  }
});

test("every tab stop shows its focus, in sight", async ({ app, page }) => {
  for (const link of ["#/bar", "#/gasket", "#/bag?trials=100", "#/race", "#/lab"]) {
    await openFully(app, link);
    await page.getByLabel("Show answers").focus();
    for (let atTop = false; !atTop; ) {
      await page.keyboard.press("Shift+Tab");
      const stop = await page.evaluate(() => {
        const focused = document.activeElement;
        const box = focused.getBoundingClientRect();
        const ring = focused.dataset.cut ? getComputedStyle(focused.firstElementChild).strokeWidth : getComputedStyle(focused).outlineWidth;
        const isSeen = [0.1, 0.5, 0.9].some((down) => focused.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height * down)));
        return { name: focused.id || focused.outerHTML.slice(0, 80), isMarked: ring === (focused.dataset.cut ? "16px" : "3px"), isSeen };
      });
      expect(stop, link).toEqual({ name: stop.name, isMarked: true, isSeen: true });
      atTop = stop.name === "tab-bar";
    }
  }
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
    await app.open(link);
    if (id === "race-bowls") await app.button("Step").click();
    if (id === "bag-convergence") await app.shows("bag-simulated", /./);
    await app.isDrawn(id);
    const chart = page.locator(`figure.${id}`);
    await expect(page.locator(`#${id}-summary`)).toHaveText(/\d.*\.$/);
    await chart.locator("canvas").press("Home");
    const first = await app.lastSpoken().textContent();
    await chart.locator("canvas").press(header === "x,y,z" ? "Shift+ArrowRight" : "ArrowRight");
    await expect(app.lastSpoken()).not.toHaveText(first);
    await expect(page.locator(`#${id}-reading`)).toHaveText(await app.lastSpoken().textContent());

    await chart.locator("summary").click();
    await expect(chart.locator("th")).toHaveText(header.split(",").map((column) => HEADINGS[column] ?? column.replaceAll("_", " ")));
    const rows = Number((await chart.locator("caption").textContent()).split(" of ").pop().replaceAll(",", ""));
    const [png, svg, csv] = [await app.download(chart.getByText("Save PNG")), await app.download(chart.getByText("Save SVG")), await app.download(chart.getByText("Save CSV"))];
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

test("the bar saves as SVG", async ({ app }) => {
  await app.open("#/bar?moves=x3&opponent=human");
  await app.unfold();
  const { name, bytes } = await app.download(app.button("Save the bar as SVG"));
  expect(name).toBe("bar-3-7-6-k1.svg");
  expect(bytes.toString().match(/<text/g)).toHaveLength(16);
});

test("reduced motion is respected", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open("#/bar?opponent=human");
  await app.handle("x3").click();
  await expect(page.locator(".fall")).toHaveCSS("animation-name", "none");
  await app.open("#/gasket");
  await app.isDrawn("gasket-plot");
  const pictures = await app.button("Turn to the gasket").evaluate(async (button) => {
    const seen = new Set();
    button.click();
    for (let frame = 0; frame < 20; frame++) seen.add(await new Promise(requestAnimationFrame).then(() => document.querySelector("canvas").toDataURL()));
    return seen.size;
  });
  expect(pictures).toBe(2);
});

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
