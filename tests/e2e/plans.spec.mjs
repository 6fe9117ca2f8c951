// A teacher runs a lesson plan from its strip, and pupils follow its codes.
import { expect, test } from "./app.mjs";

const POINTS = {
  "winning strategies": [".board", ".lesson-stage", ".lesson-stage", "#class-print", ".lesson-stage"],
  "theoretical probability": [".bag-scene >> nth=0", ".lesson-stage", "#class-dots", ".lesson-stage", "#bag-convergence"],
};

async function start(app, title) {
  await app.open("#/class");
  await app.page.locator(".plan", { hasText: title }).getByRole("link", { name: "Start" }).click();
}

for (const [title, points] of Object.entries(POINTS)) {
  test(`each part of the plan on ${title} opens on its point, and its code leads a pupil to no strip`, async ({ app, page, browser }) => {
    const pupil = await browser.newPage();
    await start(app, title);
    for (const [index, point] of points.entries()) {
      if (index > 0) await page.locator("#plan-next").click();
      await app.shows("plan-part", `${index + 1}/5`);
      await expect(page.locator(point)).toBeInViewport({ ratio: 0.98 });
      await expect(page.locator(".plan-strip")).toBeInViewport({ ratio: 1 });
      await expect(page.locator("html.projected")).toHaveCount(1);
      await page.locator(".plan-strip .qr-button").click();
      const address = await page.locator(".qr-screen .address").textContent();
      await page.keyboard.press("Escape");
      expect(new URL(address).hash).not.toMatch(/present|class/);
      for (const link of [address, page.url()]) {
        await pupil.goto(link);
        await pupil.locator(".share").waitFor({ state: "attached" });
        await expect(pupil.locator(".plan-strip")).toHaveCount(0);
      }
    }
    await expect(page.locator("#plan-next")).toBeHidden();
    await pupil.close();
  });
}

test("the strip follows Back, outlasts a reload, waits on other pages, and can be ended", async ({ app, page }) => {
  await start(app, "theoretical probability");
  for (const part of ["2/5", "3/5"]) {
    await page.locator("#plan-next").press("Enter");
    await app.shows("plan-part", part);
  }
  await expect(page.locator(".plan").first()).toBeVisible();
  await page.goBack();
  await app.shows("plan-part", "2/5");
  await page.reload();
  await page.locator("#plan-previous").click();
  await app.shows("plan-part", "1/5");
  await app.follow("#/gasket");
  await expect(page.locator(".plan-strip")).toHaveCount(0);
  await page.goBack();
  await app.shows("plan-part", "1/5");
  await page.locator("#plan-end").press("Enter");
  await expect(page.locator(".plan-strip")).toHaveCount(0);
  await expect(page.locator("#app h1")).toBeFocused();
});

test("on a projector, a table's preview has its columns and its button in sight", async ({ app, page }) => {
  await app.open("#/class?present=on");
  await page.locator("textarea").fill(`Name\tMilk\tBags\n${Array.from({ length: 30 }, (_, row) => `Pupil ${"a".repeat(row + 1)}\t${row % 7}\t10`).join("\n")}`);
  await page.locator("#class-add").click();
  for (const part of [page.locator("#class-import"), ...(await page.locator("select[name=column]").all())]) await expect(part).toBeInViewport({ ratio: 1 });
});
