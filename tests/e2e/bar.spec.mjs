import { expect, PHONE, reference, slide, test } from "./app.mjs";

test("an empty hash opens the bar, and pointing previews a cut", async ({ app, page }) => {
  await app.open();
  await app.shows("bar-position", "5,7,6");
  await expect(page.locator("[data-cut]")).toHaveCount(18);
  const onGroove = await app.onBar(-3 + 0.25, 0.5);
  await page.mouse.move(onGroove.x + 3, onGroove.y);
  await expect(page.locator(".counts b")).toHaveText(["5→3", "7", "6"]);
  await expect(page.locator(".preview .piece")).toBeVisible();
  await page.mouse.click(onGroove.x + 3, onGroove.y);
  await expect(page).toHaveURL(/#\/bar\?moves=x3,\w+&seed=\d+$/);
});

test("with every hint on, the three numbers point at their grooves", async ({ app, page }) => {
  await app.open("#/bar?hints=on");
  await page.locator(".counts [data-axis=y]").hover();
  await expect.poll(async () => (await page.locator(".lit-grooves").getAttribute("d")).match(/M/g)).toHaveLength(7);
});

test("hints give the reference values", async ({ app }) => {
  for (const row of reference("bar", ({ k, outcome }) => k + outcome)) {
    await app.follow(`#/bar?k=${row.k}&start=${row.x},${row.y},${row.z}&hints=on`);
    for (const name of ["outcome", "grundy", "remoteness", "winning_cuts"]) await app.shows(`bar-${name.replace("_", "-")}`, row[name]);
  }
});

test("a game is won against perfect by mouse, and earns the crown if it had no hints", async ({ app, page }) => {
  await app.hurry();
  await app.open("#/bar?start=2,0,3&opponent=perfect&hints=on");
  expect(await app.playOut(async () => app.handle(await app.winningCut()).click())).toBe("you-won");
  await expect(page.locator(".ending")).toContainText("The crown is for a win with no hints");
  await expect(page.locator(".crowning, #bar-badge")).toHaveCount(0);
  await app.follow("#/bar?opponent=perfect");
  expect(await app.playOut(async () => app.handle(await app.cutThat(true)).click())).toBe("you-won");
  await expect(page.locator("#bar-status")).toHaveText("You win!");
  await expect(page.locator(".ending")).toContainText("You have beaten the perfect player!");
  await expect(page.locator(".score")).toHaveText("You 2 – 0 Computer");
  await expect(page.locator(".crowning")).toBeVisible();
  await app.button("Play again").click();
  await app.shows("bar-status", "you");
  await app.open("#/bar");
  await expect(page.locator("#bar-badge")).toContainText("you have beaten the perfect player");
});

test("a game from a P-position is lost, and the review finds no mistake", async ({ app, page }) => {
  await app.hurry();
  await app.open("#/bar?start=3,2,1&opponent=perfect");
  expect(await app.playOut(() => page.locator("[data-cut]").last().click())).toBe("other-won");
  await app.button("Review the game").click();
  await expect(page.locator("#page")).toContainText("You never had a win");
});

test("a game is won by keyboard alone, from one tab stop", async ({ app, page }) => {
  await app.hurry();
  await app.open("#/bar?start=4,5,3&opponent=perfect&hints=on");
  await expect(page.locator('[data-cut][tabindex="0"]')).toHaveCount(1);
  const focused = () => page.evaluate(() => document.activeElement.dataset.cut);
  for (let presses = 0; presses < 12 && !(await focused()); presses++) await page.keyboard.press("Tab");
  const status = await app.playOut(async () => {
    const goal = await app.winningCut();
    // After a cut the focus rests on the spent handle, and the next key chooses a groove.
    if (!(await focused())) await page.keyboard.press("ArrowUp");
    for (let at = await focused(); at !== goal; at = await focused()) {
      const isRight = Number(goal.slice(1)) > Number(at.slice(1)) !== (goal[0] === "x");
      await page.keyboard.press(at[0] !== goal[0] ? "ArrowUp" : isRight ? "ArrowRight" : "ArrowLeft");
    }
    await page.keyboard.press("Enter");
  });
  expect(status).toBe("you-won");
  await expect(app.lastSpoken()).toContainText("You win!");
});

test("undo and redo step between your turns, and the move list jumps", async ({ app, page }) => {
  await app.hurry();
  await app.open("#/bar?moves=x3,z2,y1,x2&seed=1");
  await page.locator("#bar-undo").click();
  await app.shows("bar-position", "3,5,2");
  await app.linkHas("moves", "x3,z2");
  await page.locator("#bar-redo").click();
  await app.shows("bar-position", "2,1,2");
  await app.unfold();
  await app.button(/^1\. You x3/).click();
  await page.waitForTimeout(400);
  await app.shows("bar-position", "3,7,6");
  await app.button(/^4\. Computer x2/).click();
  await app.linkHas("moves", "x3,z2,y1,x2");
});

test("the computer can start, and replies the same with the same seed", async ({ app }) => {
  await app.open("#/bar?first=other&opponent=easy&seed=42");
  await app.linkHas("moves", "y3");
  await app.shows("bar-status", "you");
});

test("two people take turns", async ({ app }) => {
  await app.open("#/bar?start=1,0,1&opponent=human");
  await app.handle("x0").click();
  await app.shows("bar-status", "other");
  await app.handle("z0").click();
  await app.shows("bar-status", "other-won");
});

test("New game gives a fresh bar that you can win", async ({ app }) => {
  for (const link of ["#/bar?hints=on", "#/bar?hints=on&k=4&first=other&opponent=perfect"]) {
    await app.follow(link);
    await app.button("New game").click();
    await expect.poll(() => app.key("start")).not.toBeNull();
    await app.shows("bar-status", "you");
    await app.shows("bar-outcome", "N");
  }
});

test("the computer answers a game that is set up after an Undo", async ({ app }) => {
  for (const setUp of [() => app.radio("first", "other").check(), () => app.type("moves", "x3")]) {
    await app.open("#/bar?seed=1&moves=x3,z2");
    await app.unfold();
    await app.button("Undo").click();
    await setUp();
    await app.shows("bar-status", "other");
    await app.shows("bar-status", "you");
  }
});

test("the review shows where the win was thrown away", async ({ app, page }) => {
  await app.open("#/bar?start=2,0,3&moves=x1,z1,x0,z0&opponent=perfect");
  await page.locator("summary", { hasText: "How to win" }).click();
  await app.button("Show the mistake").click();
  await expect(page.locator("#page")).toContainText("On the bar {2,0,3}, the cut was x1. Cutting z2 would have won.");
  await expect(page.locator(".caption")).toContainText("The sender threw the win away with their first cut. The green groove would have won.");
  await expect(page.locator(".handle.winning")).toHaveAttribute("data-cut", "z2");
  await expect(page.locator(".blocks.wrong .leftover")).toHaveText(["2"]);
  await expect(page.locator(".blocks.right .block:not(.leftover)")).toHaveText(["1", "1"]);
  await expect(page.locator(".mistake")).toHaveCount(1);
  await app.shows("bar-position", "2,0,3");
  await expect(app.handle("x1")).toHaveClass(/is-aimed/);
  await app.button("Try again from here").click();
  await expect(page.locator("#bar-redo")).toBeDisabled();
  await app.handle("z2").click();
  await app.shows("bar-status", "other");
});

test("hints explain the cut under the pointer", async ({ app, page }) => {
  await app.open("#/bar?k=3&start=1,1,2&hints=on");
  await app.handle("z0").hover();
  await expect(page.locator(".caption")).toContainText("The computer would win after 1 more cut");
  await expect(page.locator("#page")).toContainText("With z0, y falls too");
  await expect(page.locator(".hints figcaption")).toHaveText(["Now", "After z0"]);
  await expect(page.locator(".hints .leftover")).toHaveText(["2", "1"]);
});

test("one hint lights a direction and a second the cut, with blocks only for a reader who has met them", async ({ app, page }) => {
  await app.open("#/bar?start=4,5,3");
  await app.button("Hint").press("Enter");
  await expect(page.locator(".caption")).toHaveText("One of the glowing grooves straight across wins.", { useInnerText: true });
  expect((await page.locator(".lit-grooves").getAttribute("d")).match(/M/g)).toHaveLength(5);
  await expect(page.locator(".help, .handle.winning")).toHaveCount(0);
  await app.button("Show me").press("Enter");
  await expect(page.locator(".handle.winning")).toHaveAttribute("data-cut", "y1");
  await expect(app.lastSpoken()).toContainText("y1");
  await page.locator("summary", { hasText: "How to win" }).click();
  await expect(page.locator(".help .block")).toHaveText(["2", "1", "4", "1", "2"]);
  await expect(page.locator(".help .leftover")).toHaveText(["4"]);
});

test("a newcomer sees no notation in a game, a hint, a review, a question or a challenge", async ({ app, page }) => {
  const expectPlain = async () => {
    const words = await page.locator(".game :is(.player-row, .caption, .aside, .ending), .beside, .reveal").allInnerTexts();
    expect(words.join(" ")).not.toMatch(/\b[xyzk]\d*\b|[{⊕]|\d−\d/);
    await expect(page.locator(".counts")).toHaveCSS("opacity", "0");
    await expect(page.locator(".handle text:visible")).toHaveCount(0);
  };
  await app.open("#/bar?start=2,0,3&moves=x1,z1,x0,z0&answers=off");
  for (const name of ["Show the answer", "Show the mistake", "Try again from here", "Hint", "Show me"]) {
    await expectPlain();
    await app.button(name).press("Enter");
  }
  for (let challenge = 1; challenge <= 12; challenge++) {
    await app.follow(`#/bar?challenge=${challenge}&hints=on`);
    const winning = (await app.value("bar-winning-cuts")).split(" ");
    const wrong = (await page.locator("[data-cut]").evaluateAll((all) => all.map(({ dataset }) => dataset.cut))).find((cut) => !winning.includes(cut));
    for (const moves of ["", wrong, winning[0]]) {
      await app.follow(`#/bar?challenge=${challenge}&opponent=human&moves=${moves}`);
      await expectPlain();
    }
  }
});

test("the opponent's picker closes at Escape, Tab or a press elsewhere, and that press cuts nothing", async ({ app, page }) => {
  await app.open("#/bar");
  const { x, y } = await app.onBar(-2.75, 0.5);
  for (const close of [() => page.keyboard.press("Escape"), () => page.keyboard.press("Tab").then(() => page.keyboard.press("Tab")), () => page.mouse.click(x, y)]) {
    await page.locator("summary.player").click();
    await expect(page.locator(".opponents")).toBeVisible();
    await close();
    await expect(page.locator(".opponents")).toBeHidden();
  }
  await app.shows("bar-position", "5,7,6");
});

test("the opponent is chosen at its face, and eats its pieces", async ({ app, page }) => {
  await app.open("#/bar?seed=1");
  await page.locator("summary.player").click();
  await page.getByRole("radio", { name: "Perfect" }).click();
  await expect(page.locator("summary.player")).toHaveText("Opponent Perfect");
  await expect(page.locator(".opponents")).toBeHidden();
  await app.handle("x2").click();
  const gap = await page.locator(".fall").evaluate((piece) => {
    const [flight] = piece.getAnimations();
    flight.pause();
    flight.currentTime = 699;
    const [a, b] = [piece, document.querySelector(".seat")].map((part) => part.getBoundingClientRect());
    return Math.hypot(a.x + a.width / 2 - b.x - b.width / 2, a.y + a.height / 2 - b.y - b.height / 2);
  });
  expect(gap).toBeLessThan(20);
});

test("set-up makes any bar, and explains an impossible one", async ({ app, page }) => {
  await app.open("#/bar?moves=x3&opponent=human");
  await app.unfold();
  await app.type("start", "{40, 80, 40}");
  await expect(page.locator("[data-cut]")).toHaveCount(160);
  await app.linkHas("moves", null);
  await app.slider("x").fill("3");
  await expect(page.getByRole("alert")).toContainText("⌊(3+40)/1⌋ = 43");
  await expect(app.slider("x")).toHaveValue("40");
  await app.slider("k").fill("12");
  await app.shows("bar-position", "40,6,40");
});

test("a challenge is checked and remembered", async ({ app, page }) => {
  await app.open("#/bar?challenge=2");
  await app.handle("z3").click();
  await expect(page.locator(".brief")).toContainText("Not that one. It lets your opponent leave two equal sides");
  await app.button("Try again").click();
  await app.handle("z2").click();
  await app.button("Next challenge").click();
  await app.shows("bar-position", "4,4,4");
  await app.open("#/bar?challenge=1&moves=z0");
  expect(await page.evaluate(() => localStorage["bittersweet.challenges"])).toBe("v1:2");
  await app.button(/Next challenge 1 of 12 solved/).click();
  await app.linkHas("challenge", "3");
});

test("progress is worth asking the browser to keep", async ({ app, page }) => {
  await page.addInitScript(() => navigator.storage && (navigator.storage.persist = async () => (window.wasAsked = true)));
  await app.open("#/bar?challenge=1");
  expect(await page.evaluate(() => window.wasAsked)).toBeUndefined();
  await app.handle("z0").click();
  await expect.poll(() => page.evaluate(() => window.wasAsked)).toBe(true);
});

for (const [state, spoil] of Object.entries({
  damaged: () => location.protocol === "http:" && localStorage.setItem("bittersweet.challenges", "{\u0000"),
  full: () => (Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }),
  blocked: () => ["localStorage", "sessionStorage"].forEach((name) => Object.defineProperty(window, name, { get: () => { throw new DOMException("no", "SecurityError"); } })),
})) {
  test(`challenges work with ${state} storage`, async ({ app, page }) => {
    await page.addInitScript(spoil);
    await app.open("#/bar?challenge=1");
    await app.handle("z0").click();
    await app.visit("bag");
    await app.visit("bar");
    await expect(app.button(/1 of 12 solved/)).toBeVisible();
  });
}

test("a challenge solved in one tab is ticked in another, and neither loses the other's", async ({ app, page, context }) => {
  await app.open("#/bar?challenge=1");
  const other = await context.newPage();
  await other.goto(`${app.url}#/bar?challenge=2`);
  await other.locator("[data-cut=z2]").click();
  await expect(app.button(/1 of 12 solved/)).toBeVisible();
  await app.handle("z0").click();
  await expect(other.getByRole("button", { name: /2 of 12 solved/ })).toBeVisible();
  expect(await page.evaluate(() => localStorage["bittersweet.challenges"])).toBe("v1:2,1");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a game is won by touch", async ({ app }) => {
    await app.hurry();
    await app.open("#/bar?opponent=perfect&hints=on&seed=3");
    await app.touch(...slide(await app.onBar(0.5, 2.6), await app.onBar(-3.2, 2)));
    await app.button("Cut y1?").tap();
    await expect.poll(() => app.key("moves")).toMatch(/^y1/);
    expect(await app.playOut(async () => app.handle(await app.winningCut()).tap())).toBe("you-won");
  });

  test("a tap on a crossing asks first", async ({ app, page }) => {
    await app.open("#/bar?opponent=human");
    await app.touch([await app.onBar(0.5, 3)]);
    await expect(page.locator("#bar-confirm")).toHaveText("Cut here?");
    const offered = await page.locator(".handle.is-aimed").getAttribute("data-cut");
    await app.shows("bar-position", "5,7,6");
    await page.locator("#bar-confirm").tap();
    await app.linkHas("moves", offered);
  });

  test("the largest bar is cut exactly", async ({ app, page }) => {
    await app.open("#/bar?start=40,80,40&opponent=perfect");
    await app.touch([await app.at(app.handle("x17"))]);
    await expect(app.handle("x17")).toHaveClass(/is-aimed/);
    await app.button("Groove to the left or below").tap();
    await page.locator("#bar-confirm").tap();
    await expect.poll(() => app.key("moves")).toMatch(/^x18,\w+$/);
  });
});

test("New game can be undone", async ({ app, page }) => {
  await app.open("#/bar?moves=x3,z2");
  await app.button("New game").click();
  await app.linkHas("moves", null);
  await page.locator("#bar-undo").click();
  await app.shows("bar-position", "3,5,2");
  await app.linkHas("moves", "x3,z2");
});

test("the bar saves as SVG", async ({ app }) => {
  await app.open("#/bar?moves=x3&opponent=human");
  await app.unfold();
  const { name, bytes } = await app.download(app.button("Save the bar as SVG"));
  expect(name).toBe("bar-3-7-6-k1.svg");
  expect(bytes.toString().match(/<text/g)).toHaveLength(16);
});
