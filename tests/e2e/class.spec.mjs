// The class kit: handing out, projecting, pooling and printing.
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, PHONE, test } from "./app.mjs";

/** What an independent reader makes of a screenshot. */
async function scan(part) {
  const { data, width, height } = PNG.sync.read(await part.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

async function printed(page, format) {
  const file = await getDocument({ data: new Uint8Array(await page.pdf({ format })), verbosity: 0 }).promise;
  const textOf = async (_, index) => (await (await file.getPage(index + 1)).getTextContent()).items.map((item) => item.str).join("").replace(/\s/g, "");
  return Promise.all(Array.from({ length: file.numPages }, textOf));
}

const entry = (page) => page.locator("textarea[name=results]");

test("every page's code fills the screen and scans to its link, and localhost is owned up to", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  for (const link of ["#/gasket?n=8", "#/bar?start=4,5,3&opponent=human&moves=x1", "#/bag?milk=3", "#/race?peas=9", "#/lab?shape=(x+z)/2", "#/learn?lesson=bag&step=3&seed=5"]) {
    await app.follow(link);
    await app.openMenu();
    await app.button("Show QR code").click();
    expect(await scan(page), link).toBe(app.url + link);
    expect((await page.locator("dialog .qr").boundingBox()).height).toBeGreaterThan(750);
    await expect(page.getByRole("alert")).toContainText("127.0.0.1 means this computer alone");
    if (!link.includes("lesson")) await page.keyboard.press("Escape");
  }
  await app.button(/stopping at step 3/).click();
  expect(await scan(page)).toBe(`${app.url}#/learn?lesson=bag&step=1&until=3`);
  await page.keyboard.press("Escape");
  await expect(app.button("Show QR code")).toBeFocused();
});

test("a link that is too long to scan says so", async ({ app, page }) => {
  for (const [digits, warning] of [[400, /too fine to scan/], [2_960, /too long for a QR code/]]) {
    await app.follow(`#/race?mode=friend&seed=1&grabs=${"f".repeat(digits)}`);
    await app.openMenu();
    await page.locator(".share").getByRole("button", { name: "Show QR code" }).click();
    await expect(page.locator("dialog")).toContainText(warning);
  }
});

test("a code says so while the page behind it holds a refused text", async ({ app, page }) => {
  for (const [link, key, bad, good, card] of [["#/class", "until", "99", "3", "section:has([name=until])"], ["#/bag", "milk", "lots", "3", ".share"], ["#/lab", "shape", "x+", "x", ".share"]]) {
    await app.follow(link);
    await app.uncover(page.locator(card));
    for (const text of [bad, good]) {
      await app.box(key).fill(text);
      await page.locator(card).getByRole("button", { name: "Show QR code" }).click();
      await expect(page.locator("dialog .qr")).toBeVisible();
      await expect(page.locator("dialog").getByText("was refused"), `${key}=${text}`).toHaveCount(Number(text === bad));
      await page.keyboard.press("Escape");
    }
  }
});

test("a lesson is handed out up to a step", async ({ app, page }) => {
  await app.open("#/class");
  await app.radio("lesson", "bag").check();
  await app.box("until").fill("3");
  await page.locator("section", { has: app.box("until") }).getByRole("link", { name: "Open" }).click();
  await app.shows("learn-step", "1/11");
  await page.goBack();
  await page.locator("section", { has: app.box("until") }).getByRole("button", { name: "Show QR code" }).click();
  expect(await scan(page)).toBe(`${app.url}#/learn?lesson=bag&step=1&until=3`);
});

test("results are called out, pasted, corrected and removed, and the link holds them without names", async ({ app, page, context }) => {
  await app.open("#/class");
  await expect(page.locator("#class-pooled")).not.toHaveAttribute("data-value");
  await entry(page).click();
  await page.keyboard.type("3/10\n6 of 10\n");
  await app.shows("class-pooled", "9/20");
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("Name\tMilk\tBags\r\nAda\t9\t20\r\n\r\nBo\t10-Mar\t10\r\n"));
  await page.keyboard.press("ControlOrMeta+v");
  await app.doubleClick(await app.at(page.locator("#class-add")));
  await expect(page.locator("#import-outcome")).toHaveText("Rows taken: 1 of 3. The pool will be 18 of 40, or 45%.");
  await expect(page.getByRole("row", { name: /Bo/ })).toContainText("looks like a date");
  await app.shows("class-pooled", "9/20");
  await page.locator("#class-import").click();
  await app.shows("class-pooled", "18/40");
  await app.linkHas("results", "3/10,6/10,9/20");

  await app.radio("pupil", "2").check();
  await app.type("result", "7/10");
  await app.shows("class-pooled", "19/40");
  await app.doubleClick(await app.at(page.locator("#class-remove")));
  await app.linkHas("results", "3/10,9/20");
  await page.reload();
  await app.shows("class-pooled", "12/30");
});

test("a table of 200 pupils is set up and confirmed by keyboard, and undone whole", async ({ app, page }) => {
  await app.open("#/class?results=1/10");
  await entry(page).fill([...Array(199).fill("<b>Ada</b>\t3"), "Total\t6"].join("\n"));
  await page.keyboard.press("Enter");
  await expect(page.locator(".import")).toBeFocused();
  await expect(page.locator("#class-import")).toBeDisabled();
  await expect(page.getByRole("cell", { name: "<b>Ada</b>" })).toHaveCount(199);
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.type("10");
  await expect(page.locator("#import-outcome")).toContainText("199 of 200. The pool will be 598 of 2,000");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("ArrowDown");
  await expect(page.getByRole("checkbox", { name: /^Row 2:/ })).toBeFocused();
  await page.keyboard.press("Space");
  await expect(page.locator("#import-outcome")).toContainText("198 of 200");
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await app.shows("class-pooled", "595/1990");
  await expect(entry(page)).toBeFocused();
  expect(await page.evaluate(() => JSON.stringify([location.href, { ...localStorage }, { ...sessionStorage }]))).not.toContain("Ada");
  await page.locator("#class-undo").click();
  await app.shows("class-pooled", "1/10");
});

test("the exact chance waits to be asked for, and a simulated class is marked and kept apart", async ({ app, page }) => {
  await app.open("#/class?results=3/10,6/10&seed=1");
  await app.isDrawn("class-dots");
  await expect(page.locator("#page")).not.toContainText("46.1");
  await app.redraws("class-dots", () => page.locator("#class-simulate").click());
  await expect(page.locator("#class-simulated")).toContainText("Simulated, not your class");
  await app.shows("class-simulated", /^\d+\/20$/);
  await app.shows("class-pooled", "9/20");
  await app.redraws("class-dots", () => page.locator("#class-reveal").click());
  await expect(page.locator("#class-exact")).toHaveText("46.15%");
  await app.unfold();
  expect(String((await app.download(app.button("Save CSV"))).bytes)).toMatch(/^class,pupil,milk_endings,bags\nreal,1,3,10\nreal,2,6,10\nsimulated,1,/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a result typed without Enter counts once, and its estimate is on the screen", async ({ app, page }) => {
    await app.open("#/class");
    await entry(page).fill("4/10");
    await page.locator("#class-reveal").tap();
    await app.shows("class-pooled", "4/10");
    await app.shows("class-exact", /^0.4615/);
    await expect(page.locator("#class-pooled")).toBeInViewport();
  });
});

for (const [link, parts] of [
  ["#/bar?", [".board", "#bar-status"]],
  ["#/gasket?", ["#gasket-plot", "#gasket-count"]],
  ["#/bag?", ["#bag-draw", "#bag-chance", "#bag-curve"]],
  ["#/race?", ["#race-start", "#race-verdict", "#race-map"]],
  ["#/lab?shape=(x+z)/2&claim=P&", ["#lab-map", "#lab-verdict"]],
  ["#/learn?lesson=bag&step=4&", ["#learn-next"]],
  ["#/class?results=3/10&", ["#class-pooled", "#class-dots"]],
]) {
  test(`on a projector the toy, its readout and its chart share one screen, in large type: ${link}`, async ({ app, page }) => {
    await page.setViewportSize({ width: 1920, height: 1080 });
    await app.open(`${link}present=on`);
    for (const part of parts) await expect(page.locator(part), part).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(() => parseFloat(getComputedStyle(document.body).fontSize))).toBeGreaterThan(32);
    await app.button("Leave projector view").click();
    await app.linkHas("present", null);
  });
}

for (const format of ["A4", "Letter"]) {
  test(`each worksheet prints on one ${format} page, with the solver's key on a second`, async ({ app, page }) => {
    await app.open("#/class?sheet=bar&level=hard&seed=42");
    const [sheet, key, ...more] = await printed(page, format);
    const bars = [...sheet.matchAll(/x=(\d+),y=(\d+),z=(\d+)/g)].map((match) => match.slice(1).map(Number));
    expect([bars.length, more, /leaves|Answerkey/.test(sheet)]).toEqual([6, [], false]);
    // By the theorem, and not by the app's solver.
    const isLost = ([x, y, z]) => (x && z ? ((x - 1) ^ y ^ (z - 1)) === 0 : x + y + z === 0);
    key.split(/x=\d+,y=\d+,z=\d+/).slice(1).forEach((answer, index) => {
      const left = [...answer.matchAll(/\{(\d+),(\d+),(\d+)\}/g)].map((match) => match.slice(1).map(Number));
      expect([answer.startsWith("Nocutwins"), left.length === 0, left.every(isLost)]).toEqual([isLost(bars[index]), isLost(bars[index]), true]);
    });
    expect(key.match(/x=\d+,y=\d+,z=\d+/g)).toEqual(sheet.match(/x=\d+,y=\d+,z=\d+/g));
    await page.reload();
    await app.ready();
    expect((await printed(page, format))[0]).toBe(sheet);

    await app.open("#/class?sheet=bag&milk=1&dark=2");
    await expect(page.locator("#class-print")).toBeEnabled();
    expect((await printed(page, format)).map((text) => text.includes("44.44%"))).toEqual([false, true]);
  });
}

test("a worksheet shrinks to fit smaller paper", async ({ app, page }) => {
  await app.open("#/class?sheet=bar&seed=42");
  const whole = await printed(page, "A4");
  expect(await printed(page, "A5")).toEqual(whole);
  // The room inside A5's margins.
  await page.setViewportSize({ width: 468, height: 703 });
  await page.emulateMedia({ media: "print" });
  const { x, width, height } = await page.locator(".sheet").first().boundingBox();
  expect([x >= 0, x + width <= 468, height <= 703]).toEqual([true, true, true]);
});

test("a worksheet is headed with its own name, and the kit with the kit's", async ({ app, page }) => {
  await app.open("#/class");
  await page.getByRole("link", { name: "The bag’s worksheet" }).click();
  await expect(page.locator("#page h1")).toHaveText("The bag’s worksheet");
  await expect(page).toHaveTitle(/^The bag’s worksheet/);
  await page.goBack();
  await expect(page.locator("#page h1")).toHaveText("The class kit");
});

test("answers=off keeps a worksheet's key back until it is asked for", async ({ app, page }) => {
  await app.open("#/class?sheet=bag&answers=off");
  await expect(page.locator("#class-print")).toBeEnabled();
  await expect(page.locator("#page")).not.toContainText("46.15%");
  await app.button("Show the answer").click();
  await expect(page.locator(".sheet.key")).toContainText("46.15%");
});

test.describe("at a printer's resolution", () => {
  test.use({ deviceScaleFactor: 3 });

  test("the bag's worksheet leads to its bag, with the answer hidden", async ({ app, page }) => {
    await app.open("#/class?sheet=bag&milk=1&dark=2");
    expect(await scan(page.locator(".sheet .qr"))).toBe(`${app.url}#/bag?milk=1&dark=2&answers=off`);
  });
});
