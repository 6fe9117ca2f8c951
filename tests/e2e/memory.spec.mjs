// A page that is left gives back its memory.
import { expect, test } from "./app.mjs";

test("thirty rounds of the pages take no more than four blocks of wasm memory", async ({ app, page }) => {
  test.slow();
  await page.addInitScript(() => addEventListener("TrunkApplicationStarted", ({ detail }) => (window.memory = detail.wasm.memory)));
  await app.open("#/learn");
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
  const settled = await memoryAfter(5);
  expect((await memoryAfter(30)) - settled).toBeLessThanOrEqual(4 * 65536);
});
