// The reader's work is kept.
import { readFileSync } from "node:fs";
import { expect, PHONE, test } from "./app.mjs";

test("the tally of bags eaten by hand lasts for the tab", async ({ app, page, context }) => {
  await app.open("#/bag");
  for (let bag = 0; bag < 3; bag++) await app.button("Eat it all").click();
  await app.shows("bag-tally", /\/3$/);
  const tally = await app.value("bag-tally");
  for (const interruption of [
    () => page.reload(),
    async () => (await app.visit("race"), app.visit("bag")),
    async () => (await app.button("100 bags").click(), await app.button("Again, with new luck").click(), page.reload()),
    async () => (await app.type("milk", "3"), await app.shows("bag-tally", "0/0"), app.type("milk", "2")),
  ]) {
    await interruption();
    await app.shows("bag-tally", tally);
  }
  const tab = await context.newPage();
  await tab.goto(page.url());
  await expect(tab.locator("#bag-tally")).toHaveAttribute("data-value", "0/0");
  await app.button("Clear").click();
  await app.shows("bag-tally", "0/0");
});

test("Redo, a review and the game before outlast a visit to another page", async ({ app, page }) => {
  const awayAndBack = async () => (await app.visit("gasket"), app.visit("bar"));
  await app.open("#/bar?start=2,0,3&moves=x1,z1,x0,z0&opponent=perfect");
  await app.button("Show the mistake").click();
  await awayAndBack();
  await expect(page.locator(".caption")).toContainText("The sender threw the win away");
  await app.button("Redo").click();
  await app.shows("bar-position", "1,0,1");
  await app.button("New game").click();
  await awayAndBack();
  await app.button("Undo").click();
  await app.shows("bar-position", "1,0,1");
});

test("a bar opened from the gasket is handed to the same opponent, and can be undone", async ({ app, page }) => {
  await app.open("#/bar?opponent=perfect&moves=x3,z2&seed=1");
  await app.visit("gasket");
  const plot = page.locator("#gasket-plot");
  const open = page.getByRole("link", { name: "Open it as a game" });
  await app.isDrawn("gasket-plot");
  for (const key of ["Home", "Enter"]) await plot.press(key);
  await expect(page.locator(".picked")).toContainText("{0,0,0} is the bitter tile alone");
  await expect(open).toHaveCount(0);
  for (const key of ["End", "Enter"]) await plot.press(key);
  await open.click();
  await expect(page).toHaveURL(/start=32,0,32&opponent=perfect&first=other&moves=\w+&seed=1$/);
  await app.button("Undo").click();
  await app.shows("bar-position", "3,5,2");
});

test("trying again from the row marked Mistake retries that cut", async ({ app }) => {
  await app.open("#/bar?start=2,0,3&moves=x1,z1,x0,z0&opponent=perfect");
  await app.button("Show the mistake").click();
  await app.unfold();
  await app.button(/Mistake/).click();
  await app.button("Try again from here").click();
  await app.linkHas("moves", null);
  await app.shows("bar-status", "you");
});

test("New game after a challenge returns to the reader's own k", async ({ app }) => {
  await app.open("#/bar?k=2");
  await app.type("challenge", "10");
  await app.button("New game").click();
  await app.linkHas("k", "2");
});

test("a race of chosen grabs outlasts a reload, and a stray tap can be taken back", async ({ app, page }) => {
  await app.open("#/race?mode=friend");
  for (const id of ["start", "take", "take", "steal", "take"]) await page.locator(`#race-${id}`).press("Enter");
  await expect.poll(() => app.key("grabs")).toBe("12");
  const bowls = () => page.locator(".live .arena svg").getAttribute("aria-label");
  const before = await bowls();
  await page.reload();
  expect(await bowls()).toBe(before);
  await page.locator("#race-take").press("Enter");
  await expect.poll(bowls).not.toBe(before);
  await expect.poll(() => app.key("grabs")).not.toBe("12");
  const grabs = await app.key("grabs");
  const after = await bowls();
  await app.radio("mode", "watch").check();
  await app.linkHas("grabs", null);
  await page.locator("#bring-back").click();
  await app.linkHas("grabs", grabs);
  expect(await bowls()).toBe(after);
});

test("a review, a half-eaten bag, a guess and a lab's set-aside claim outlast a reload", async ({ app, page }) => {
  await app.open("#/bar?start=2,0,3&opponent=perfect");
  await app.handle("x0").press("Enter");
  await app.button("Show the mistake").click();
  await app.visit("bag");
  for (let draw = 0; draw < 3; draw++) await page.locator("#bag-draw").click();
  const commentary = await page.locator(".commentary").textContent();
  await app.visit("lab");
  await app.type("claim", "G = x");
  await app.radio("play", "misere").check();
  await app.box("where").fill("x > 2");
  await page.reload();
  await app.linkHas("where", "x > 2");
  await app.radio("play", "normal").check();
  await app.linkHas("claim", "G = x");
  await app.visit("bag");
  await expect(page.locator(".commentary")).toHaveText(commentary);
  await app.visit("bar");
  await expect(page.locator(".caption")).toContainText("You threw the win away");
});

test("an unsent guess and a refused text outlast a change of language, which Back does not undo", async ({ app, page }) => {
  await app.open("#/race?answers=off&lang=en");
  await app.visit("bag");
  await app.box("guess").fill("30");
  await app.type("milk", "lots");
  await app.choose("lang", "es");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await page.goBack();
  await app.linkHas("lang", "es");
  await page.goForward();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await expect(app.box("guess")).toHaveValue("30");
  await expect(app.box("milk")).toHaveValue("lots");
  await expect(page.getByRole("alert")).toContainText("«lots»");
});

test("a pool outlasts Back, and a refused correction is named while another pupil is picked", async ({ app, page }) => {
  await app.open("#/class");
  await page.locator(".plan li", { hasText: "Pool the results" }).getByRole("link").click();
  await page.locator("#class-entry").fill("3/10 6/10");
  await page.keyboard.press("Enter");
  await page.goBack();
  await app.linkHas("results", "3/10,6/10");
  await app.type("result", "11/10");
  await app.radio("pupil", "1").check();
  await expect(page.getByRole("alert")).toContainText("Result 2 was not changed to “11/10”");
  await app.radio("pupil", "2").check();
  await expect(app.box("result")).toHaveValue("11/10");
});

test("a long simulation goes on after another page", async ({ app, page }) => {
  const done = () => page.locator(".simulation progress").evaluate((bar) => bar.value);
  await app.open("#/bag?trials=1e9");
  await expect.poll(done).toBeGreaterThan(0.03);
  await app.visit("race");
  await app.visit("bag");
  expect(await done()).toBeGreaterThan(0.03);
});

test("the last release's tallies open, and damaged work costs only itself", async ({ app, page }) => {
  await page.goto(`${app.url}icon.svg`);
  await page.evaluate(() => Object.assign(sessionStorage, { "bittersweet.tallies": "v1:42;2,8,match,3,5", "bittersweet.work.bag": "v1:0:AA", "bittersweet.work.bar": "\0" }));
  await app.open("#/gasket");
  await app.visit("bag");
  await app.shows("bag-tally", "3/8");
  await expect(page.locator("#unread-work")).toContainText("damaged");
  await page.reload();
  await app.shows("bag-tally", "3/8");
  expect(await page.evaluate(() => sessionStorage["bittersweet.work.bag.damaged.1"])).toBe("v1:0:AA");
});

test("a link from another site changes only the page that it names", async ({ app, page }) => {
  await app.open("#/bar?opponent=human");
  await app.handle("x3").press("Enter");
  await app.visit("lab");
  await app.type("claim", "G = x");
  await app.visit("class");
  await page.locator("#class-entry").fill("dark\n4\n5");
  await app.open("#/gasket");
  await app.visit("bar");
  await app.shows("bar-position", "3,7,6");
  await app.visit("lab");
  await app.linkHas("claim", "G = x");
  await app.visit("class");
  await expect(page.locator("#class-entry")).toHaveValue("dark\n4\n5");
});

test("going Back twice does not roll a game back", async ({ app, page }) => {
  await app.open("#/bar?opponent=human");
  await app.handle("x3").press("Enter");
  await app.visit("gasket");
  await app.visit("bar");
  for (const cut of ["z4", "x2"]) await app.handle(cut).press("Enter");
  await app.linkHas("moves", "x3,z4,x2");
  await page.goBack();
  await page.goBack();
  await app.linkHas("moves", "x3,z4,x2");
  await app.shows("bar-position", "2,6,4");
});

test("two losses come back in turn, by a button that moves and covers nothing", async ({ app, page }) => {
  await page.setViewportSize(PHONE.viewport);
  await app.open("#/bag");
  for (let bag = 0; bag < 6; bag++) await app.button("Eat it all").click();
  await app.shows("bag-tally", /\/6$/);
  const top = () => page.locator("#bag-draw").evaluate((button) => button.getBoundingClientRect().top + scrollY);
  const before = await top();
  await (await app.uncover(app.button("100 bags"))).click();
  await app.shows("bag-simulated", /\/100$/);
  await app.button("Clear").click();
  await app.type("milk", "3");
  const offer = page.locator("#bring-back");
  await expect(offer).toHaveAccessibleName("Bring back the simulation");
  expect(await offer.evaluate((button) => [button, button.parentElement].map((part) => getComputedStyle(part).position))).not.toContain("fixed");
  await offer.click();
  await app.shows("bag-simulated", /\/100$/);
  await page.reload();
  await offer.click();
  await app.shows("bag-tally", /\/6$/);
  expect(await top()).toBe(before);
});

test("two embeds in one page each keep their own tally", async ({ app, page }) => {
  await page.goto(`${app.url}icon.svg`);
  await page.route(`${app.url}host.html`, (route) => route.fulfill({ contentType: "text/html", body: `<iframe src="./#/bag?embed=on" width="600" height="700"></iframe>`.repeat(2) }));
  await page.goto(`${app.url}host.html`);
  const frames = [0, 1].map((place) => page.locator("iframe").nth(place).contentFrame());
  const expectTallies = () => Promise.all(frames.map((frame, place) => expect(frame.locator("#bag-tally")).toHaveAttribute("data-value", new RegExp(`/${place + 1}$`))));
  for (const place of [0, 1, 1]) await frames[place].getByRole("button", { name: "Eat it all" }).click();
  await expectTallies();
  await page.reload();
  await expectTallies();
});

test("a pool outlasts its tab, is offered to the next, and goes when it is cleared", async ({ app, page, context }) => {
  await app.open("#/class");
  await page.locator("#class-entry").fill("Ann: 3/10");
  await page.keyboard.press("Enter");
  await app.shows("class-pooled", "3/10");
  const tab = await context.newPage();
  await tab.goto(`${app.url}#/class`);
  await expect(tab.locator("#class-stored")).toContainText("3 of 10");
  await expect(tab.locator("#class-pooled[data-value='3/10']")).toHaveCount(0);
  await tab.getByRole("button", { name: "Open these results" }).click();
  await expect(tab.locator("#class-pooled")).toHaveAttribute("data-value", "3/10");
  const stored = () => tab.evaluate(() => localStorage["bittersweet.pools"]);
  expect(await stored()).toMatch(/^v1:[\d-]+ 2 8 match 3\/10$/);
  await tab.locator("#class-clear").click();
  await expect.poll(stored).toBe("v1:");
});

test("results stay with their bag until they are moved", async ({ app, page }) => {
  await app.open("#/class?results=4/10,4/10,5/10");
  await app.type("milk", "8");
  await app.type("dark", "1");
  await page.locator("#class-entry").fill("6/10 6/10");
  await page.keyboard.press("Enter");
  await app.shows("class-pooled", "12/20");
  await page.locator("#class-move").click();
  await app.shows("class-pooled", "25/50");
});

test("a bar in the proof's box outlasts a reload and a change of language", async ({ app, page }) => {
  await app.open("#/lab?shape=(x+z)/3&n=4&prove=on");
  await app.box("bar").fill("10^29, 0, 1e29");
  await app.shows("lab-walk", "P");
  await page.reload();
  await app.choose("lang", "es");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await expect(app.box("bar")).toHaveValue("10^29, 0, 1e29");
  await app.shows("lab-walk", "P");
});

test("a record of the last release opens, and a later release's is told of and left alone", async ({ app, page }) => {
  const [, record] = readFileSync("tests/reference/work-v1.tsv", "utf8").split("\n").find((line) => line.includes("#/class?results=3/10 ")).split("\t");
  await page.goto(`${app.url}icon.svg`);
  await page.evaluate((record) => Object.assign(sessionStorage, { "bittersweet.work.class": record, "bittersweet.work.race": "v9:new" }), record);
  await app.open("#/race");
  await expect(page.locator("#unread-work")).toContainText("a newer version");
  await app.type("peas", "9");
  await app.visit("class");
  await app.shows("class-pooled", "3/10");
  await page.reload();
  await app.visit("race");
  await app.linkHas("peas", "9");
  expect(await page.evaluate(() => sessionStorage["bittersweet.work.race"])).toBe("v9:new");
});
