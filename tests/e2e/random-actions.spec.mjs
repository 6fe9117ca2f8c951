// A seeded walk through every kind of control. The models' own property tests make many more.
import { expect, test } from "./app.mjs";

test("after 375 random actions nothing has failed, and the address restores the page", async ({ app, page }) => {
  await app.hurry();
  let state = 7919;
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
      await page.keyboard.insertText(pick(["0", "1", "7", "40", "1/3", "999", "1e4", "-1", "x", "3,2,1", "x0"]));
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
    await app.visit(route);
    for (let count = 0; count < 75; count++) await pick(actions)();
    // The page is compared as it stands. Two looks that agree, a turn apart, show that the computer is not about to cut.
    await page.locator("#page h1").click();
    let before;
    await expect(async () => {
      before = await snapshot();
      await page.waitForTimeout(500);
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
