import { expect, PHONE, reference, test } from "./app.mjs";

const FAILING = "#/lab?shape=(x+z)/4&n=16&claim=P iff x xor y xor z = 0&slice=x5";
const alertOf = (page, key) => page.locator(`#lab-${key}-box-problem [role=alert]`);

test("the readouts match the reference", async ({ app, page }) => {
  for (const row of reference("lab", ({ play, verdict }) => play + (verdict === "holds"))) {
    const keys = ["shape", "play", "n", "claim", "where"].map((key) => `${key}=${encodeURIComponent(row[key])}`);
    await app.follow(`#/lab?${keys.join("&")}`);
    const ids = { bars: "bars", "p-count": "p_positions", "max-grundy": "max_grundy", checked: "checked", failures: "failures", verdict: "verdict" };
    await expect.poll(() => Promise.all(Object.keys(ids).map((id) => app.value(`lab-${id}`)))).toEqual(Object.values(ids).map((column) => row[column] || null));
  }
  expect(page.workers()).toHaveLength(1);
});

test("a bare link opens the gallery's first, and an exhibit is one click", async ({ app, page }) => {
  await app.open("#/lab");
  await app.shows("lab-verdict", "holds");
  await app.linkHas("slice", "x12");
  await expect(page.getByText("A search is no proof")).toBeInViewport();
  await Promise.all([app.isDrawn("lab-map"), app.isDrawn("lab-cloud")]);
  await expect(page.locator(".slice-controls")).toBeInViewport({ ratio: 1 });
  await page.getByRole("link", { name: "A bar with a trap" }).click();
  await app.shows("lab-verdict", "5,3,8");
  await expect(page.getByText("none of its 16 moves wins").first()).toBeInViewport();
  await expect(page.locator("#lab-prove")).toHaveCount(0);
  await page.goBack();
  await app.shows("lab-verdict", "holds");
});

test("a refusal names its cause, keeps the text, and leaves the last experiment", async ({ app, page }) => {
  await app.open(FAILING);
  await app.shows("lab-verdict", "5,3,8");
  await app.isDrawn("lab-map");
  const link = page.url();
  const picture = await app.picture("lab-map");
  for (const [key, text, cause] of [["shape", "<b>x^2", "no such name"], ["shape", "9-x", "never fall"], ["claim", "G/(x-3) > 0", "first at {3,0,0}"], ["where", "x", "true or false"], ["colour", "1/z", "divides by zero"]]) {
    await app.type(key, text);
    await expect(alertOf(page, key)).toContainText(cause);
    await expect(app.box(key)).toHaveValue(key === "shape" ? text : /./);
    await app.shows("lab-verdict", "5,3,8");
    await expect.poll(async () => [page.url(), await app.picture("lab-map")]).toEqual([link, picture]);
    await app.box(key).press("Escape");
    await expect(alertOf(page, key)).toHaveCount(0);
  }
  await app.type("shape", "xz");
  await app.type("n", "33");
  await expect(page.getByRole("alert")).toContainText("largest n that fits is 32");
  await app.type("where", "x > 99");
  await app.shows("lab-verdict", "empty");
});

test("the signs type into the last box used, and a click elsewhere enters it", async ({ app, page }) => {
  await app.open("#/lab?shape=z/2");
  await app.box("claim").fill("G = y");
  await app.button("XOR").click();
  await page.keyboard.type("z");
  await app.box("where").click();
  await page.keyboard.type("x");
  await app.button("is at most").click();
  await app.button("rounded down").click();
  await page.keyboard.type("1/2");
  await page.locator("#page h1").click();
  await app.shows("lab-verdict", "holds");
  await expect(page.getByRole("img", { name: "x <= floor(1/2)" }).locator("mfrac")).toBeVisible();
});

test("the map follows its slice and colours, and a pick shows a bar's options", async ({ app, page }) => {
  await app.open(FAILING);
  await app.isDrawn("lab-map");
  await app.redraws("lab-map", () => app.slider("slice").press("ArrowRight"));
  await app.linkHas("slice", "x6");
  await app.uncover(app.box("colour"));
  for (const name of ["Outcome", "Claim"]) await app.redraws("lab-map", () => app.button(name).click());
  await app.redraws("lab-map", () => app.type("colour", "G - (x xor y xor z)"));
  for (const key of ["Home", "ArrowRight", "ArrowUp", "Enter"]) await page.locator("#lab-map").press(key);
  await expect(page.locator(".lab-picked h2")).toHaveText("The position {6,1,1}");
  await expect(page.locator(".options li")).toHaveCount(8);
  await app.button("{7,3,9}").click();
  await app.linkHas("slice", "x7");
  await expect(page.locator(".verdict .remark")).toContainText("{7,3,9} is");
  await app.type("n", "4");
  await app.linkHas("slice", "x4");
  await app.redraws("lab-cloud", () => app.button("Turn it flat").click());
});

test("a suggestion becomes the claim, if one fits", async ({ app, page }) => {
  await app.open("#/lab?shape=(z+1)/2&play=pass");
  await app.button("Suggest a formula").click();
  await app.shows("lab-suggestion", "P iff (x+1) xor y xor (z+1) = 1");
  await app.button("Test it on every position").click();
  await app.shows("lab-verdict", "0,0,0");
  await app.shows("lab-failures", "1");
  await app.type("shape", "(x+z)/2");
  await expect(page.locator("#lab-suggestion")).toContainText("No formula fits");
  await expect(app.button("Test it on every position")).toHaveCount(0);
});

test("the latest input wins over a long search, which shows its progress", async ({ app, page }) => {
  await app.open("#/lab?shape=301&n=256&play=pass&claim=G/3 < 9**2/7");
  await expect(page.locator("progress")).toBeVisible();
  await expect(page.locator("#lab-verdict")).not.toHaveAttribute("data-value");
  await app.type("n", "2");
  await app.type("claim", "G >= 0");
  await app.shows("lab-checked", String(9 * 302));
  await expect(page.locator("progress")).toHaveCount(0);
  expect(page.workers()).toHaveLength(1);
  await app.visit("bar");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a worker that cannot be loaded says so, and starts again", async ({ app, page }) => {
  app.expected = /./;
  await page.route(/worker_loader/, (route) => route.abort());
  await app.open(FAILING);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.unroute(/worker_loader/);
  await app.button("Try again").click();
  await app.shows("lab-verdict", "5,3,8");
});

test("the map saves as LaTeX, and the whole table as CSV up to its limit", async ({ app, page }) => {
  await app.open(FAILING);
  await app.isDrawn("lab-map");
  await app.unfold();
  const latex = await app.download(app.button("Save LaTeX"));
  expect([latex.name, latex.bytes.toString().match(/mathbf/g).length]).toEqual(["lab-map-x-plus-z-over-4-n16-normal-x5.tex", 4]);
  for (let times = 0; times < 2; times++) {
    const lines = (await app.download(app.button("Save all as CSV"))).bytes.toString().trimEnd().split("\n");
    expect([lines.length, lines.includes("5,3,8,0,P")]).toEqual([1338, true]);
  }
  await app.type("n", "200");
  await expect(app.button("Save all as CSV")).toBeDisabled();
  await expect(page.getByText("The CSV takes up to 500,000 positions.")).toBeVisible();
  await expect(app.button("Save LaTeX")).toBeDisabled();
});

test("answers=off holds every result back until the guess", async ({ app, page }) => {
  await app.open("#/lab?answers=off&start=5,3,8&hints=on&shape=(x+z)/4&claim=P iff x xor y xor z = 0");
  await expect(page.locator("canvas, #lab-verdict, #lab-p-count, #lab-winning-cuts, .exhibits, .handle.winning")).toHaveCount(0);
  await app.button("It holds").click();
  await expect(page.locator("#guess")).toContainText("Not so. The claim was P iff x xor y xor z = 0. It fails, first at {5,3,8}.");
  await app.shows("lab-failures", "328");
});

async function playOut(app, makeMove) {
  for (;;) {
    await app.shows("lab-status", /^you$|won/);
    const status = await app.value("lab-status");
    const moves = await app.box("moves").inputValue();
    if (status !== "you") return status;
    await makeMove((await app.value("lab-winning-cuts")).split(" ").pop());
    await expect(app.box("moves")).not.toHaveValue(moves);
  }
}

test("a counterexample is played by keyboard, with Undo, and survives a reload", async ({ app, page }) => {
  await app.open("#/lab?shape=(x+z)/4&claim=P iff x xor y xor z = 0&opponent=human");
  await expect(page.locator(".lab-picked h2")).toHaveText("The position {5,3,8}");
  await page.locator("#lab-play-failure").press("Enter");
  await expect(page.locator("[data-cut]:focus")).toBeInViewport();
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  await app.shows("lab-position", "3,2,8");
  await app.linkHas("moves", "x3");
  await page.reload();
  await app.shows("lab-status", "other");
  await app.button("Undo").click();
  await app.shows("lab-position", "5,3,8");
  await page.goBack();
  await expect(page.locator(".lab-game")).toHaveCount(0);
  await page.locator("#lab-play-it").click();
  await expect(page.locator(".board")).toBeInViewport();
  await app.button("Close the game").click();
  await app.linkHas("start", null);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [play, start] of [["normal", "3,2,4"], ["misere", "3,2,4"], ["pass", "2,0,2"]]) {
    test(`the perfect player is beaten by touch under ${play} play`, async ({ app }) => {
      await app.hurry();
      await app.open(`#/lab?shape=(x+z)/2&n=1&play=${play}&start=${start}&opponent=perfect&hints=on`);
      expect(await playOut(app, (move) => app.handle(move).tap())).toBe("you-won");
      if (play === "pass") expect(app.key("moves")).toMatch(/^pass,/);
    });
  }

  test("the first screen has the claim and its verdict", async ({ app, page }) => {
    await app.open(FAILING);
    await app.shows("lab-verdict", "5,3,8");
    for (const part of [".formulas", ".verdict"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  });
});

test("a false claim that begins as a shape may is found false, and a pasted one is read", async ({ app }) => {
  await app.open("#/lab?shape=(x+z)/2&where=P&claim=y<=3");
  await app.shows("lab-failures", "328");
  await app.type("claim", "P iﬀ （ｘー1）² ≥ 0");
  await app.shows("lab-verdict", "holds");
  await app.linkHas("claim", "P iff (x-1)**2 >= 0");
});

test("a power that is pasted from a web page stays a power", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("#/lab?n=4");
  await page.evaluate(() => navigator.clipboard.write([new ClipboardItem({ "text/plain": "G < 25", "text/html": "G &lt; 2<sup>5</sup>" })]));
  await app.box("claim").fill("");
  await page.keyboard.press("Control+V");
  await page.keyboard.press("Enter");
  await app.linkHas("claim", "G < 2**5");
});
