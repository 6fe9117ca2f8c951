import { expect, test } from "./app.mjs";

test("boxes read every typed form", async ({ app }) => {
  for (const [link, key, plain, forms] of [
    ["#/bag", "dark", "10000", ["10000", "10,000", "10 000", "1e4", "１００００"]],
    ["#/race", "p", "0.5", ["0.5", ".5", "0,5", "0,500", "5e-1", "1/2", "50%", "０.５"]],
    ["#/bar", "start", "4,5,3", ["4,5,3", "4 5 3", "{4, 5, 3}", "(4;5;3)"]],
  ]) {
    await app.open(link);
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
    [`#/gasket?n=8&pad=${"x".repeat(4096)}`, "4,096", "gasket-count", "1025"],
    ["#/bar?opponent=<img src=x>", "“<img src=x>”", "bar-status", "you"],
  ]) {
    await app.open(link);
    await expect(page.getByRole("alert")).toContainText(message);
    await app.shows(id, value);
  }
  await expect(page.locator("#page img")).toHaveCount(0);
});

test("a mangled link opens what its writer meant", async ({ app, page }) => {
  for (const link of ["#/bag?milk=3&amp;dark=5", "#%2Fbag%3Fmilk=3&dark=5", "?milk=3&dark=5#/bag", "#/bag?milk=3&dark=5)."]) {
    await app.open(link);
    await expect(page.locator(".commentary")).toContainText("3 milk and 5 dark");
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
  await expect(page.getByRole("alert")).toContainText("“Up to” accepts");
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
    await app.open(link);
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
  await app.button("Copy link").click();
  await expect(page.getByLabel("Text to copy")).toHaveValue(`${app.url}#/race?p=1/3`);
});

for (const [link, id, secret, guess] of [
  ["#/bar?hints=on", "bar-outcome", /⊕|P-position|winning|ahead|can win/i, (app) => app.button("The other player").click()],
  ["#/gasket?n=8&view=gasket", "gasket-count", /Sierpinski|copies|seen flat/, (app) => app.button("No pattern").click()],
  ["#/bag?trials=1000", "bag-chance", /\d%|879257|half/, (app) => app.type("guess", "20 %")],
  ["#/race?p=0.6", "race-verdict", /wins|54|0\.44|faster/, (app) => app.button("A tie").click()],
]) {
  test(`answers=off gives nothing away before the guess: ${link}`, async ({ app, page }) => {
    await app.open(`${link}&answers=off`);
    await app.unfold();
    expect(await page.locator("#page").innerHTML()).not.toMatch(new RegExp(`>[^<]*(${secret.source})|aria-label="[^"]*(${secret.source})`, secret.flags));
    await expect(page.locator(`canvas:not(#gasket-plot), #${id}, .winning`)).toHaveCount(0);
    await guess(app);
    await expect(page.locator("#guess")).toContainText("Your guess");
    await app.shows(id, /./);
    await expect(page.locator("#page")).toContainText(secret);
    await expect(page.locator("#tab-race")).toHaveAttribute("href", /answers=off/);
  });
}

test("answers=off also holds back a challenge's lesson, and how long a race lasts", async ({ app, page }) => {
  for (const [link, secret] of [["#/bar?challenge=8&moves=y1", /⊕/], ["#/bar?challenge=5&moves=x0", /wins with/], ["#/race?p=1&q=1", /race never ends/], ["#/race?p=.99&q=.99", /minutes/]]) {
    await app.open(`${link}&answers=off`);
    await expect(page.locator("#page")).not.toContainText(secret);
    await app.button("Show the answer").click();
    await expect(page.locator("#page")).toContainText(secret);
  }
});

test("an embed shows a simulation only if its link runs one, and a review's move list", async ({ app, page }) => {
  await app.open("#/bag?embed=on");
  await expect(page.locator("#bag-stop")).toBeHidden();
  await app.open("#/bag?embed=on&trials=1e9");
  await app.button("Stop").click();
  await app.open("#/bar?embed=on&start=1,0,1&moves=x0,z0");
  await app.button("Review the game").click();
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

for (const seed of [1, 2]) {
  test(`after 375 random actions the address restores the page, seed ${seed}`, async ({ app, page }) => {
    test.slow();
    let state = seed * 7919;
    const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    const pick = (items) => items[Math.floor(random() * items.length)];
    const somewhereOn = (selector) =>
      page.evaluate(([selector, which, across, down]) => {
        const elements = [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility() && !/^(Save|Copy)/.test(element.textContent) && !element.matches(".qr-button, [name=present]"));
        const element = elements[Math.floor(which * elements.length)] ?? document.querySelector("#page h1");
        element.scrollIntoView({ block: "center" });
        const box = element.getBoundingClientRect();
        return { x: box.x + box.width * across, y: box.y + box.height * down };
      }, [selector, random(), 0.1 + 0.8 * random(), 0.1 + 0.8 * random()]);
    const click = async (selector) => {
      const { x, y } = await somewhereOn(selector);
      await page.mouse.click(x, y);
    };
    const actions = [
      () => click("#page :is(button, summary, [type=radio], [type=checkbox])"),
      () => click("#page :is(button, summary)"),
      () => click("[data-cut], canvas, .board"),
      async () => {
        const from = await somewhereOn("canvas, [type=range], .board");
        await app.drag(from, { x: from.x + (random() - 0.5) * 300, y: from.y + (random() - 0.5) * 120 }, 3);
      },
      () => page.keyboard.press(pick(["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "Escape", "+"])),
      async () => {
        await click("input[type=text]");
        await page.keyboard.press("Control+a");
        await page.keyboard.type(pick(["0", "1", "7", "40", "1/3", "999", "1e4", "-1", "x", "3,2,1", "x0"]));
        await page.keyboard.press("Enter");
      },
      () => (random() < 0.2 ? click("nav a") : app.unfold()),
    ];
    const snapshot = () =>
      page.evaluate(() => [
        ...[...document.querySelectorAll("input[type=text][name]:not([name=guess], [name=span], [name=size], [aria-invalid=true])")].map((box) => `${box.name}=${box.value}`),
        ...[...document.querySelectorAll("[type=radio]:checked")].map((radio) => `${radio.name}=${radio.value}`),
        document.querySelector("#bar-position")?.dataset.value ?? "",
      ]);
    await app.open("#/bar?seed=1");
    for (const route of ["bar", "gasket", "bag", "race", "lab"]) {
      await page.locator(`#tab-${route}`).click();
      for (let count = 0; count < 75; count++) await pick(actions)();
      // The page is compared as it stands. Two looks that agree, a turn apart, show that the computer is not about to cut.
      await page.locator("#page h1").click();
      let before;
      await expect(async () => {
        before = await snapshot();
        await page.waitForTimeout(1200);
        expect(await snapshot()).toEqual(before);
      }).toPass();
      await page.reload();
      await app.ready();
      // Some boxes wait for a guess.
      if (await app.button("Show the answer").count()) await app.button("Show the answer").click();
      expect(await snapshot()).toEqual(expect.arrayContaining(before));
      await expect(page.locator(".link-problems").getByRole("alert")).toHaveCount(0);
    }
  });
}
