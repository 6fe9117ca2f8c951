// The address follows the page, and the page the address.
import { expect, test } from "./app.mjs";

test("deep links open and reload under a sub-path", async ({ app, page }) => {
  const titles = new Set();
  for (const [link, id, value] of [
    ["#/bar?start=4,5,3&opponent=human&moves=x1,y2", "bar-position", "1,2,3"],
    ["index.html#/gasket?n=8", "gasket-count", "65"],
    ["#/bag?milk=1&dark=2", "bag-fraction", "4/9"],
    ["#/race?b=2", "race-regime", "b-or-tie"],
  ]) {
    await app.open(link);
    await page.reload();
    await app.shows(id, value);
    titles.add(await page.title());
  }
  expect(titles.size).toBe(4);
});

for (const [gesture, begin, end] of [["drag", "pointerdown", "pointerup"], ["held key", "keydown", "keyup"]]) {
  test(`the address waits out a ${gesture}, and is written at its end or at a pause`, async ({ app }) => {
    await app.open("#/bag");
    const hashes = await app.slider("dark").evaluate(async (slider, [begin, end]) => {
      const send = (name) => slider.dispatchEvent(new (name.startsWith("key") ? KeyboardEvent : PointerEvent)(name, { bubbles: true, repeat: true }));
      const move = async (value) => {
        slider.value = value;
        slider.dispatchEvent(new Event("input", { bubbles: true }));
        await new Promise((resolve) => setTimeout(resolve));
        return location.hash;
      };
      send(begin);
      const during = await move(20);
      send(end);
      await new Promise((resolve) => setTimeout(resolve));
      const after = location.hash;
      send(begin);
      return [during, after, await move(30)];
    }, [begin, end]);
    expect(hashes).toEqual(["#/bag", "#/bag?dark=20", "#/bag?dark=20"]);
    await app.linkHas("dark", "30");
  });
}

test("Back restores the last page's settings, even straight after a drag", async ({ app, page }) => {
  await app.open("#/bag");
  await app.drag(await app.at(app.slider("dark"), 0.1), await app.at(app.slider("dark"), 0.9), 40);
  const dark = await app.box("dark").inputValue();
  await page.locator("#tab-race").click();
  await app.shows("race-verdict", "a");
  await page.goBack();
  await expect(app.box("dark")).toHaveValue(dark);
});

/** tests/link.rs holds the throttle to Safari's limit. */
test("keys and a drag go through the throttle, add no history and do not scroll", async ({ app, page }) => {
  await app.open("#/bag");
  const [entries, began] = await page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    window.writes = 0;
    history.replaceState = (...args) => (window.writes++, replace(...args));
    return [history.length, performance.now()];
  });
  const changes = await app.slider("dark").evaluate(async (slider) => {
    for (let dark = 11; dark <= 90; dark++) {
      Object.assign(slider, { value: dark }).dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
    }
    return 80;
  });
  await app.drag(await app.at(app.slider("dark"), 0.9), await app.at(app.slider("dark"), 0.2), 20);
  await app.linkHas("dark", await app.box("dark").inputValue());
  const [writes, ended, ...rest] = await page.evaluate(() => [window.writes, performance.now(), history.length, scrollY]);
  expect(writes).toBeGreaterThan(10);
  expect(writes).toBeLessThanOrEqual(Math.min(changes - 1, 16 + (ended - began) / 400));
  expect(rest).toEqual([entries, 0]);
});

test("the last of many quick keys survive Back and Forward", async ({ app, page }) => {
  await app.open("#/race");
  await app.visit("bag");
  await app.slider("dark").focus();
  for (let press = 0; press < 30; press++) await page.keyboard.press("ArrowRight");
  await page.goBack();
  await app.shows("race-verdict", "a");
  await page.goForward();
  await expect(app.box("dark")).toHaveValue("38");
  await app.linkHas("dark", "38");
});

test("the race's mode, odds and speed are in the link", async ({ app, page }) => {
  await app.open("#/race");
  const controls = [app.radio("mode", "avenger"), app.radio("speed", "half"), page.locator("[name=odds]")];
  for (const control of controls) await (await app.uncover(control)).check();
  await expect(page).toHaveURL(/#\/race\?mode=avenger&odds=on&speed=half$/);
  await page.reload();
  for (const control of controls) await expect(control).toBeChecked();
});
