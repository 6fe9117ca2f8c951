// A guess comes first and stays beside its answer, and an answer has the digits that it has earned.
import { expect, test } from "./app.mjs";

test("numbers have the digits that they have earned, and add up", async ({ app, page }) => {
  for (const [link, part, text] of [
    ["#/bag?trials=100&seed=1", "#bag-simulated", /^(\d+) of 100 bags ended on milk: \1%\.$/],
    ["#/bag?milk=0&trials=100", ".result .note", /from 0% to 4%/],
    ["#/gasket?n=1", ".essay", /the 4 bars besides the bitter tile land on just 3 spots/],
    ["#/race?p=1e-300", ".essay", /1 × 10⁻³⁰⁰/],
    ["#/race", ".outcomes", /54\.4%.*8\.3%.*37\.3%/],
  ]) {
    await app.follow(link);
    await expect(page.locator(part)).toHaveText(text);
  }
});

test.describe("with answers=off", () => {
  test("the computer waits for the guess, which is judged on the bar asked about and stays", async ({ app, page }) => {
    await app.open("#/bar?start=4,5,3&first=other&opponent=perfect&answers=off");
    await page.waitForTimeout(1300);
    await app.shows("bar-position", "4,5,3");
    await app.button("The player to move").click();
    await app.linkHas("moves", "y1");
    await app.toggle("hints");
    await app.button("New game").click();
    await expect(page.locator("#guess .outcome")).toHaveText("Your guess: the player to move. Right! With best play on the bar that you were asked about, the player to move wins.");
  });

  test("a guess of 1/2 is 50%, and names its bag when the sliders have moved on", async ({ app, page }) => {
    await app.open("#/bag?answers=off");
    await app.type("guess", "1");
    await expect(page.getByRole("alert")).toContainText("1%, or certain");
    await app.type("guess", "1/2");
    await app.type("milk", "9");
    await expect(page.locator("#guess .outcome")).toHaveText("Your guess: 50%. For 2 milk and 8 dark under the match rule, the chance is 46.15%.");
  });

  test("a challenge is the question, and the formula stays hidden", async ({ app, page }) => {
    await app.open("#/bar?challenge=2&answers=off");
    await expect(page.locator("#guess")).toHaveCount(0);
    await app.handle("z2").click();
    await expect(page.locator(".brief")).toContainText("Solved: that cut wins.");
    await app.button("Show the answer").click();
    await expect(page.locator(".brief")).toContainText("Make the two sides equal");
    await expect(page.locator("#app")).not.toContainText("⊕");
  });

  test("the gasket shows its cloud, asks for its shape, and then turns", async ({ app, page }) => {
    await app.open("#/gasket?answers=off");
    await app.isDrawn("gasket-plot");
    await app.button("Chequerboard").click();
    await expect(page.locator("#guess .outcome")).toContainText("Your guess: Chequerboard. Not so. For k = 1 it is a triangle full of holes");
    await expect(page.locator("#gasket-plot-summary")).toContainText("seen flat");
  });

  test("an endless race has a right choice, and the choices are printed", async ({ app, page }) => {
    await app.open("#/race?p=1&q=1&answers=off");
    await page.emulateMedia({ media: "print" });
    await expect(page.locator("#guess button:visible")).toHaveText(["A", "B", "A tie", "It never ends"]);
    await page.emulateMedia({ media: "screen" });
    await app.button("It never ends").click();
    await expect(page.locator("#guess .outcome")).toContainText("Right! At steady rates, it never ends.");
  });
});

test("a question shows the rates that it judges", async ({ app, page }) => {
  await app.open("#/race?answers=off&p=0.444&q=1/3");
  await expect(page.locator("#guess .question")).toContainText("steals 44.4% of the time. B grabs 1.2, and steals 1/3.");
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
  for (const [link, secret] of [["#/bar?challenge=8&moves=y1", /the whole rule/], ["#/bar?challenge=5&moves=x0", /all the rest/], ["#/race?p=1&q=1", /race never ends/], ["#/race?p=.99&q=.99", /minutes/]]) {
    await app.follow(`${link}&answers=off`);
    await expect(page.locator("#page")).not.toContainText(secret);
    await app.button("Show the answer").click();
    await expect(page.locator("#page")).toContainText(secret);
  }
});
