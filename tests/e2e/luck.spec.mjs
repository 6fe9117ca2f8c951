// Luck that the app made up belongs to its tab.
import { expect, test } from "./app.mjs";

/** Every draw of the first few bags that a reader eats on this page. */
async function draws(page) {
  await expect(page.locator(".share")).toBeAttached();
  if (page.url().includes("#/learn")) {
    await page.locator("#learn-do").click();
    await expect(page.locator(".reply")).toContainText("ended on milk");
    return page.locator(".lesson svg").first().innerHTML();
  }
  const bags = [];
  for (let bag = 1; bag <= 3; bag++) {
    await page.getByRole("button", { name: "Eat it all" }).press("Enter");
    await expect(page.locator("#bag-tally")).toHaveAttribute("data-value", new RegExp(`/${bag}$`));
    bags.push(await page.locator(".by-hand .strip").innerHTML());
  }
  return bags.join();
}

async function pupilsLuck(context, address) {
  const seen = new Set();
  for (let pupil = 0; pupil < 3; pupil++) {
    const tab = await context.newPage();
    await tab.goto(address);
    seen.add(await draws(tab));
    await tab.close();
  }
  return seen.size;
}

async function code(app, option) {
  const { page } = app;
  await app.openMenu();
  await page.locator(".share").getByRole("button", { name: "Show QR code" }).click();
  if (option) await page.locator("dialog").getByRole("button", { name: option }).click();
  const address = await page.locator("dialog .address").textContent();
  await page.keyboard.press("Escape");
  return address;
}

test.use({ reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] });

test("three pupils get three kinds of luck from each code and link, after the teacher has played", async ({ app, page, context }) => {
  const copied = async (name) => (await app.openMenu(), await app.button(name).first().click(), page.evaluate(() => navigator.clipboard.readText()));
  await app.open("#/bag");
  await draws(page);
  const addresses = [page.url(), await code(app)];
  await app.button("100 bags").click();
  await app.linkHas("trials", "100");
  addresses.push(await code(app), await code(app, /Guess first/), await copied("Copy for a class"));
  expect(await pupilsLuck(context, await code(app, /same luck for all/)), "the teacher asked for this one").toBe(1);
  await app.visit("class");
  await page.locator("#class-simulate").click();
  addresses.push(await code(app), await copied("Copy for a class"));
  await app.open("#/learn?lesson=bag&step=3");
  await draws(page);
  addresses.push(page.url(), await code(app));
  expect(addresses.filter((address) => address.includes("seed"))).toEqual([]);
  // With no seed, one address for each kind of page is enough.
  for (const address of new Map(addresses.map((address) => [address.split("?")[0], address])).values()) expect(await pupilsLuck(context, address), address).toBe(3);
});

test("a given seed is owned up to, and one press frees it", async ({ app, page }) => {
  const again = async () => (await app.button("Clear").press("Enter"), draws(page));
  await app.open("#/bag?seed=42");
  expect(await draws(page)).toBe(await again());
  await page.reload();
  await page.locator("#free-luck").click();
  await app.linkHas("seed", null);
  await app.shows("bag-tally", /\/3$/);
  expect(await again()).not.toBe(await again());
  await app.button("100 bags").click();
  await app.shows("bag-simulated", /\/100$/);
  await page.reload();
  await app.shows("bag-simulated", /\/100$/);
  await expect(page.locator("#free-luck"), "the tab knows its own seed").toHaveCount(0);
});

test("the class kit opens on the bag that the teacher came from", async ({ app, page }) => {
  await app.open("#/bag?milk=1&dark=9");
  const chance = await app.number("bag-chance");
  await app.visit("class");
  await page.locator("#class-reveal").click();
  await app.near("class-exact", chance);
});

test("a lesson that stops offers no way past its stop", async ({ app, page }) => {
  await app.open("#/learn?lesson=bag&step=3&until=3");
  await app.unfold();
  await expect(page.locator("#app a[href]")).toHaveCount(0);
  await expect(page.locator("#learn-next")).toBeDisabled();
});
