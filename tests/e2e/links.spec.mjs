import { expect, test } from "./app.mjs";

/** tests/link.rs holds every form. */
test("boxes read typed forms", async ({ app }) => {
  for (const [link, key, plain, forms] of [
    ["#/bag", "dark", "10000", ["10 000", "１００００"]],
    ["#/race", "p", "0.5", ["0,5", "50%"]],
    ["#/bar", "start", "4,5,3", ["{4, 5, 3}"]],
  ]) {
    await app.follow(link);
    await app.unfold();
    const before = await app.box(key).inputValue();
    for (const form of forms) {
      await app.type(key, before);
      await app.box(key).fill(form);
      await app.box(key).blur();
      await expect(app.box(key)).toHaveValue(plain);
    }
    await app.linkHas(key, plain);
  }
});

test("a box refuses a bad value, and keeps the last good one in force", async ({ app, page }) => {
  await app.open("#/bag?milk=1&dark=2");
  for (const [text, cause] of [["1.000", "ambiguous"], ["10001", "out of range"], ["lots", "cannot be read"], ["1".repeat(41), "40 characters"]]) {
    await app.type("milk", text);
    await expect(page.getByRole("alert")).toHaveText(new RegExp(`“Milk” accepts a whole number from 0 to 10000.*${cause}`));
    await expect(app.box("milk")).toHaveValue(text);
    await app.shows("bag-fraction", "4/9");
  }
  await app.type("milk", "0");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await app.type("dark", "0");
  await expect(page.getByRole("alert")).toContainText("milk and dark cannot both be 0");
});

test("a link keeps what it can, says what it cannot, and shows text only as text", async ({ app, page }) => {
  for (const [link, message, id, value] of [
    ["#/race?a=1,500&b=3", "a accepts a number from 0.01 to 100", "race-regime", "b-always"],
    ["#/bag?milk=0&dark=0", "milk and dark cannot both be 0", "bag-fraction", "879257771712/1905063736303"],
    ["#/bar?moves=x3,y1,x9&opponent=human", "no groove x9", "bar-position", "3,1,6"],
    ["#/bar?start=1,9,1&moves=x0", "moves was dropped", "bar-position", "5,7,6"],
    ["#/gasket?n=1025", "n accepts a whole number from 1 to 1024", "gasket-count", "1025"],
    ["#/cake", "no page “cake”", "bar-position", "5,7,6"],
    [`#/gasket?n=8&pad=${"x".repeat(10_000)}`, "10,000", "gasket-count", "1025"],
    ["#/bar?opponent=<img src=x>", "“<img src=x>”", "bar-status", "you"],
  ]) {
    await app.follow(link);
    await expect(page.getByRole("alert")).toContainText(message);
    await app.shows(id, value);
  }
  await expect(page.locator("#page img")).toHaveCount(0);
});

test("a mangled link opens what its writer meant", async ({ app, page }) => {
  for (const link of ["#/bag?milk=3&amp;dark=5", "#%2Fbag%3Fmilk=3&dark=5", "?milk=3&dark=5#/bag", "#/bag?milk=3&dark=5)."]) {
    await app.open(link);
    await expect(page.getByRole("img", { name: /^A bag with 3 milk and 5 dark/ })).toBeVisible();
    await expect(page.locator(".notice")).toHaveCount(0);
  }
  await app.open("?from=mail&milk=3#/bag");
  await app.type("milk", "2");
  await expect(page).toHaveURL(`${app.url}?from=mail#/bag`);

  await app.open("#/bag?anwsers=off");
  await expect(page.locator(".notice [role=status]")).toContainText("“anwsers” looks like answers");
  await expect(page.locator("#bag-chance, [role=alert]:visible")).toHaveCount(0);
});

test("a box reads what is printed beside it, and names its label when it refuses", async ({ app, page }) => {
  await app.open("#/bag");
  await app.type("span", "1");
  await expect(page.getByRole("alert")).toContainText("“Curve up to” accepts");
  await app.type("trials", "10⁹");
  await app.linkHas("trials", "1000000000");
  await app.visit("race");
  await expect(app.box("p")).toHaveAttribute("inputmode", "text");
});

test("Enter that ends an input method's composition does not double its digits", async ({ app, page, context }) => {
  await app.open("#/bag");
  await app.box("milk").fill("");
  const session = await context.newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "１２", selectionStart: 2, selectionEnd: 2 });
  await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await session.send("Input.insertText", { text: "１２" });
  await page.keyboard.press("Enter");
  await app.linkHas("milk", "12");
});

test("links are copied, for anyone or for a class", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  for (const [link, forClass] of [
    ["#/bag?milk=3&trials=100&seed=5", "#/bag?milk=3&answers=off"],
    ["#/bar?start=4,5,3&moves=x1,y2&seed=5", "#/bar?start=4,5,3&answers=off"],
  ]) {
    await app.follow(link);
    await app.openMenu();
    for (const [label, copied] of [["Copy link", link], ["Copy for a class", forClass]]) {
      await app.button(label).click();
      await expect(page.locator(".slip.shown").last()).toContainText("Link copied");
      await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(app.url + copied);
    }
  }
});

test("with no clipboard, the link is offered to copy by hand", async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await app.open("#/race?p=1/3");
  await app.openMenu();
  await app.button("Copy link").click();
  await expect(page.getByLabel("Text to copy")).toHaveValue(`${app.url}#/race?p=1/3`);
});

test("an embed shows a simulation only if its link runs one, and has the move list", async ({ app, page }) => {
  await app.follow("#/bag?embed=on");
  await expect(page.locator("#bag-stop")).toBeHidden();
  await app.follow("#/bag?embed=on&trials=1e9");
  await app.button("Stop").click();
  await app.follow("#/bar?embed=on&start=1,0,1&moves=x0,z0");
  await page.locator("summary", { hasText: "Moves" }).click();
  await expect(page.locator(".moves")).toBeVisible();
});

test("a refusal is spoken again when repeated, and goes when it is no longer true", async ({ app, page }) => {
  await app.open("#/bar");
  await app.unfold();
  await app.type("y", "20");
  await app.box("y").press("Enter");
  await expect(app.lastSpoken()).toContainText("“y” accepts");
  await app.type("x", "6");
  await expect(page.getByRole("alert")).toContainText("{6,20,6}");
  await app.type("x", "20");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(app.box("y")).toHaveValue("7");
});

test("embed=on shows the puzzle alone, and plays in a frame", async ({ app, page }) => {
  await page.goto(`${app.url}missing.html`).catch(() => {});
  app.expected = /404/;
  await page.setContent(`<iframe src="${app.url}#/bar?embed=on&opponent=human" width="640" height="640"></iframe>`);
  const frame = page.frameLocator("iframe");
  await frame.locator("[data-cut=x3]").click();
  await expect(frame.locator("#bar-position")).toHaveAttribute("data-value", "3,7,6");
  for (const part of ["header", "footer", ".essay", ".share"]) await expect(frame.locator(part)).toBeHidden();
  expect(await frame.locator("html").evaluate((root) => [root.scrollWidth, root.scrollHeight])).toEqual([640, 640]);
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

test("an embed has no dead end", async ({ app, page }) => {
  await app.follow("#/bag?trials=10000&embed=on");
  await app.type("milk", "3");
  await app.button("100 bags").click();
  await app.shows("bag-simulated", /\/100$/);

  await app.follow("#/gasket?embed=on");
  await app.isDrawn("gasket-plot");
  for (const key of ["End", "Enter"]) await page.locator("#gasket-plot").press(key);
  await page.getByRole("link", { name: "Open it as a game" }).click();
  await app.toggle("hints");
  await expect(page.locator("#bar-grundy")).toBeVisible();
  await page.getByRole("link", { name: "← The gasket" }).click();
  await expect(page.locator(".picked")).toContainText("{32,0,32}");
});
