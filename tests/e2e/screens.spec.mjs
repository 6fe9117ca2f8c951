// Each kind of screen is loaded once, and checked in both themes, at six sizes and in the pseudo-language.
import { expect, PHONE, test } from "./app.mjs";
import { clashes, expectAccessible, showFully } from "./checks.mjs";
import { expectTranslatedAndFitting, servePseudoLanguage } from "./pseudo-language.mjs";

const LINKS = [
  "#/bar?hints=on&start=4,5,3&moves=x1,y2&n=x&first=nobody",
  "#/bar?challenge=2&moves=x1,z1,x0,z0",
  "#/bar?start=40,80,40&hints=on",
  "#/gasket?start=5,7,6&moves=x3",
  "#/bag?milk=20&dark=19&trials=1000",
  "#/bag?milk=10000&dark=1000&rule=restart",
  "#/bag?answers=off",
  "#/race?a=100/3&b=12.345678&p=1/7",
  "#/race?answers=off&embed=on",
  "#/race?mode=avenger&odds=on",
  "#/race?mode=best&hints=on",
  "#/gasket?answers=off",
  "#/learn",
  "#/class?results=3/10,6/10,9/20,x&simulated=on",
  "#/class?sheet=bar",
  "#/class?sheet=bag",
  "#/lab",
  "#/lab?shape=x+z&n=8&prove=on",
  "#/lab?game=x'<x;y'<y;x-x'=y-y'>0&claim=P iff x = y&start=4,15,0&hints=on",
  "#/lab?shape=max(x//2,z//2)&play=pass&start=6,3,7&hints=on&claim=G = x xor y xor z&where=x^2&colour=G-x",
];

test.use({ reducedMotion: "reduce" });

for (const link of LINKS) {
  test(`passes axe, fits every window, and has no English in its code: ${link}`, async ({ app, page }) => {
    await servePseudoLanguage(page);
    await app.open(link);
    await showFully(app);
    await expectAccessible(page, "light, on a desktop");
    await page.setViewportSize(PHONE.viewport);
    await page.emulateMedia({ colorScheme: "dark" });
    await expectAccessible(page, "dark, on a phone");
    // 640 × 400 is what a 1280 × 800 window becomes at 200% zoom.
    for (const [width, height] of [[1920, 1080], [880, 700], [640, 400], [320, 568]]) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => scrollTo(0, 0));
      // A canvas follows its frame a moment later.
      await expect.poll(() => page.evaluate(clashes), `${width} × ${height}`).toEqual([]);
    }
    await app.follow(`${link}${link.includes("?") ? "&" : "?"}lang=es`);
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await showFully(app);
    await expectTranslatedAndFitting(page, "the pseudo-language");
  });
}
