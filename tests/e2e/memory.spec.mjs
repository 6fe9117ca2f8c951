// A page that is left stops, and gives back its memory.
import { expect, test } from "./app.mjs";

test("fifteen rounds of the pages take no more than two blocks of wasm memory", async ({ app, page }) => {
  await page.addInitScript(() => addEventListener("TrunkApplicationStarted", ({ detail }) => (window.memory = detail.wasm.memory)));
  await page.addInitScript(() => addEventListener("bittersweet-all-fetched", () => (window.isFetched = true)));
  await app.open("#/learn");
  await page.waitForFunction(() => window.isFetched);
  const memoryAfter = async (rounds) => {
    for (let round = 0; round < rounds; round++) {
      for (const route of ["bar", "bag", "race", "class", "learn"]) {
        await page.evaluate((route) => new Promise((resolve) => {
          addEventListener("hashchange", () => requestAnimationFrame(() => setTimeout(resolve)), { once: true });
          location.hash = `#/${route}`;
        }), route);
      }
      // A listener's closure is freed only when the browser collects it.
      await page.requestGC();
    }
    return page.evaluate(() => window.memory.buffer.byteLength);
  };
  const settled = await memoryAfter(3);
  expect((await memoryAfter(15)) - settled).toBeLessThanOrEqual(2 * 65536);
});

test("leaving a page in the middle of anything raises no error, and stops it", async ({ app, page }) => {
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.frames_ = 0;
    window.requestAnimationFrame = (callback) => (window.frames_++, request(callback));
  });
  for (const [link, begin] of [
    ["#/bar", () => app.handle("x3").click()],
    ["#/gasket", () => app.button("Turn to the gasket").click()],
    ["#/gasket", () => app.box("n").fill("1024")],
    ["#/bag?trials=1e9", () => app.button("Let it play").click()],
    ["#/race?peas=1000", async () => (await page.getByLabel("Show the odds").check(), app.button("Start").click())],
  ]) {
    await app.follow(link);
    await begin();
    await page.evaluate(() => (location.hash = "#/bar?start=2,1,2&opponent=human"));
    await app.shows("bar-position", "2,1,2");
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    const frames = await page.evaluate(() => window.frames_);
    await page.waitForTimeout(link === "#/bar" ? 1300 : 400);
    expect(await page.evaluate(() => [location.hash, window.frames_])).toEqual(["#/bar?start=2,1,2&opponent=human", frames]);
  }
});
