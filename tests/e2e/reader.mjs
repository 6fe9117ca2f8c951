// Someone who takes a lesson by touch, and knows only what its screen says.
import { expect } from "./app.mjs";

/** Visits each part of the step on the screen, by its Next button. */
export async function eachPart(page, visit) {
  const count = await page.locator(".lesson header > p").evaluate((part) => Number(part.dataset.value.split("/")[1]));
  for (let part = 1; part <= count; part++) {
    if (part > 1) await page.locator("#learn-next").press("Enter");
    if (count > 1) await expect(page.locator("#learn-part")).toHaveAttribute("data-value", `${part}/${count}`);
    await visit(part);
  }
}

export class Reader {
  lastTap = { x: 0, y: 0, time: 0 };

  constructor(app, title) {
    Object.assign(this, { app, page: app.page, title });
  }

  static async begin(app, title, keys = "") {
    await app.hurry();
    await app.open(`#/learn?${keys}`);
    await app.page.getByRole("link", { name: `Start ${title}` }).tap();
    await app.shows("learn-step", /^1\//);
    return new Reader(app, title);
  }

  async hears(words) {
    await expect(this.page.locator(".reply .prose")).toContainText(words, { timeout: 60_000 });
    await expect(this.page.locator(".reply")).toBeInViewport({ ratio: 1 });
  }

  /** Two taps close together with no pause would be a double tap, which counts once. */
  async tap(part, reply) {
    const { x, y } = await this.app.at(part);
    if (Math.hypot(x - this.lastTap.x, y - this.lastTap.y) < 40) await this.page.waitForTimeout(Math.max(0, this.lastTap.time + 450 - Date.now()));
    await part.tap();
    this.lastTap = { x, y, time: Date.now() };
    if (reply) await this.hears(reply);
  }

  press = (name, reply) => this.tap(this.app.button(name), reply);

  async cut(cut, reply) {
    await expect(this.page.locator(".board.open")).toBeVisible();
    await this.tap(this.app.handle(cut), reply);
  }

  /** The button says Next only once the step has been done. */
  async next(step) {
    await this.press("Next");
    await expect(this.page.locator(".lesson")).toHaveAttribute("data-step", step);
  }

  async nextPart(title) {
    await this.press("Next");
    await expect(this.page.locator(".lesson h2")).toHaveText(title);
  }

  /** By the rule that the lesson teaches, from what a screen reader hears of each groove. */
  async winningCut() {
    const handles = await this.page.locator("[data-cut]").evaluateAll((all) => all.map((handle) => [handle.dataset.cut, handle.ariaLabel]));
    const wins = ([, label]) => {
      const [x, y, z] = label.match(/leaves (\d+) left, (\d+) level and (\d+) right/).slice(1).map(Number);
      return x + z === 0 || (x > 0 && z > 0 && ((x - 1) ^ y ^ (z - 1)) === 0);
    };
    return handles.find(wins)?.[0];
  }

  async playOut() {
    for (;;) {
      await expect(this.page.locator(".board.open, .ending")).toBeVisible();
      if (await this.page.locator(".ending").isVisible()) return this.hears("Yes!");
      const cut = await this.winningCut();
      await this.cut(cut);
      await expect(this.app.handle(cut)).toHaveCount(0);
    }
  }

  async race(button) {
    await this.press(button);
    await expect(this.app.button("Pause")).toBeVisible();
    await this.hears(/You win|You lose|A tie/);
  }

  async leavesFor(route) {
    await this.press("Open the full page");
    await expect(this.page.locator(`#tab-${route}`)).toHaveAttribute("aria-current", "page");
    if (route === "bar") expect([this.app.key("opponent"), this.app.key("moves")]).toEqual(["perfect", null]);
    await this.app.visit("learn");
    await this.page.getByRole("link", { name: `Done ✓ ${this.title}` }).tap();
    await this.app.shows("learn-step", /^1\//);
  }
}
