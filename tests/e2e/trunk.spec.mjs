// The build that `trunk serve` and scripts/serve give.
import { serve } from "../../scripts/lib/static-server.mjs";
import { expect, test } from "./app.mjs";

test("Trunk's build makes a cut, redraws a chart, simulates, proves a claim and speaks Spanish", async ({ app, page }) => {
  const site = await serve(process.env.TRUNK_SITE);
  app.url = site.url;
  await app.open("#/bar?opponent=human");
  await app.handle("x3").click();
  await app.shows("bar-position", "3,7,6");

  await app.follow("#/bag?seed=42&trials=100000");
  await app.shows("bag-simulated", "46186/100000");
  await app.isDrawn("bag-curve");
  await app.redraws("bag-curve", () => app.slider("milk").press("ArrowRight"));

  await app.follow("#/lab");
  await page.locator("#lab-prove").click();
  await app.shows("lab-proof", "proved");

  await app.follow("#/bar?lang=es");
  await expect(page.locator("#tab-bar")).toHaveText("Barra");
  site.close();
});
