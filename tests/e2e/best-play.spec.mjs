// The race in which every grab is a choice.
import { expect, PHONE, reference, test } from "./app.mjs";

/** Chooses until the race is over, and returns its result. `choose` gets the last words under the bowls. */
async function playOut({ app, page }, choose) {
  const result = page.locator("#race-result");
  const state = async () => `${await page.locator(".live .arena svg").getAttribute("aria-label")} ${await app.lastSpoken().evaluate((line) => (line.number ??= Math.random()))}`;
  for (;;) {
    await expect(result).toContainText(/take, or steal|win|beat|tie/);
    if (await app.value("race-result")) return app.value("race-result");
    await expect(app.lastSpoken()).toContainText(await result.textContent());
    const before = await state();
    await choose(await result.textContent());
    await expect.poll(state).not.toBe(before);
  }
}

const better = async (page) => ((await page.locator("#race-steal.better").count()) ? "steal" : "take");

test("the value matches the reference in every mode, and is withheld past 200 peas", async ({ app, page }) => {
  const modes = ["watch", "steady", "avenger", "best", "friend"];
  for (const [index, row] of reference("best", ({ peas }) => peas).entries()) {
    await app.follow(`#/race?a=${row.a}&b=${row.b}&peas=${row.peas}&mode=${modes[index % 5]}`);
    await app.near("race-best-a", row.score_a);
  }
  await app.open("#/race?b=1.01&peas=200&mode=best");
  await app.near("race-best-a", 0.3299820827);
  await expect(page.locator("#race-worth-summary")).toContainText("33.0% with 200");
  await app.type("peas", "201");
  await expect(page.locator("#race-best-a")).not.toHaveAttribute("data-value");
  await expect(page.locator(".offer")).toContainText("up to 200 peas");
  await expect(app.button("Start")).toBeDisabled();
  await app.shows("race-odds-a", /./);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a perfect rival is played by touch, reviewed, and replayed from the worst choice", async ({ app, page }) => {
    await app.open("#/race?seed=4&speed=16");
    await app.radio("mode", "best").tap();
    await app.button("Race with 12 peas").tap();
    await app.linkHas("peas", "12");
    const places = () => Promise.all(["#race-start", "#race-take"].map((part) => page.locator(part).evaluate((part) => [part.offsetTop, part.offsetHeight])));
    const before = await places();
    expect(await playOut({ app, page }, () => page.locator("#race-take").tap())).toBe("b");
    expect(await places()).toEqual(before);
    const [luck, cost, start] = await Promise.all(["race-luck", "race-cost-a", "race-best-a"].map((id) => app.number(id)));
    expect([cost > 0.05, Math.abs(start + luck - cost) < 1e-9]).toEqual([true, true]);
    for (const part of [".banner", ".race-review h2"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    const [, own, other] = (await page.locator(".race-review strong").textContent()).match(/take at (\d+) to (\d+)/);
    await page.locator("#race-replay").tap();
    await expect(page.locator(".live .bowl:not(.centre) .count")).toHaveText([own, other]);
    await expect(page.locator("#race-take")).toBeEnabled();
  });

  test("two friends play by touch, and a double tap makes no choice for the other", async ({ app, page }) => {
    await app.open("#/race?seed=42&mode=friend&peas=6");
    await app.button("Start").tap();
    const tap = async () => (await page.waitForTimeout(600), page.locator("#race-take").tap());
    // With this seed, the third grab is B's and the fourth A's.
    await tap();
    await tap();
    await page.waitForTimeout(600);
    await app.doubleClick(await app.at(page.locator("#race-take")));
    await expect(page.locator(".live .bowl.centre .count")).toHaveText("3");
    expect(await playOut({ app, page }, tap)).toBe("b");
    await app.shows("race-cost-b", /./);
  });
});

test("by keyboard, following the hints costs nothing, and the chance is what the hint said", async ({ app, page }) => {
  await app.open("#/race?seed=2&mode=best&peas=7&hints=on&speed=64");
  await app.near("race-chance", await app.number("race-best-a"));
  await app.button("Start").press("Enter");
  const map = await app.picture("race-strategy");
  await playOut({ app, page }, async () => {
    const aim = await better(page);
    const [, hint] = (await page.locator(`#race-${aim}`).textContent()).match(/([\d.]+)%/);
    expect(Math.abs(100 * (await app.number("race-chance")) - hint)).toBeLessThan(0.051);
    await page.keyboard.press(aim === "steal" ? "ArrowRight" : "ArrowLeft");
  });
  await app.shows("race-cost-a", "0");
  await expect(page.locator(".race-review")).toContainText("Every choice of yours was best");
  expect(await app.picture("race-strategy")).not.toBe(map);
});

test("two friends play by keyboard, each towards the bowl that they mean", async ({ app, page }) => {
  await app.open("#/race?seed=3&mode=friend&peas=5&hints=on");
  await app.button("Start").press("Enter");
  await playOut({ app, page }, async (words) => {
    const aim = await better(page);
    const isA = words.includes("A’s grab");
    const worth = parseFloat((await page.locator(`#race-${aim}`).textContent()).split(" ")[1]) / 100;
    expect(Math.abs((await app.number("race-chance")) - (isA ? worth : 1 - worth))).toBeLessThan(0.00051);
    await page.keyboard.press((aim === "steal") === isA ? "ArrowRight" : "ArrowLeft");
  });
  for (const id of ["race-cost-a", "race-cost-b"]) await app.shows(id, "0");
});

test("a long run of steals is offered as a standoff, and never called one", async ({ app, page }) => {
  await app.open("#/race?seed=1&mode=friend&peas=3");
  await app.button("Start").click();
  for (let steals = 0; steals < 25; steals++) {
    await expect(app.button("Call it a standoff")).toHaveCount(Number(steals >= 20));
    await page.locator("#race-steal").press("Enter");
  }
  await app.button("Call it a standoff").click();
  await app.shows("race-result", "standoff");
});

test("answers=off holds back the chance, the hints and the charts", async ({ app, page }) => {
  await app.open("#/race?seed=1&mode=friend&hints=on&answers=off");
  await app.button("Start").click();
  await expect(page.locator(".pick")).toHaveText(["take", "steal"]);
  await expect(page.locator("#race-chance[data-value], #race-best-a, canvas, .better")).toHaveCount(0);
  await app.button("Show the answer").click();
  await app.near("race-best-a", 0.104291115639);
  // B has the first grab, and taking it is best.
  await app.near("race-chance", 0.103440567615);
});
