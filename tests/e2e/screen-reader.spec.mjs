// What a real screen reader says.
import { serve } from "../../scripts/lib/static-server.mjs";
import { expect, test } from "./app.mjs";
import { Orca } from "./orca.mjs";

test("Orca lets the arrow keys cut, says the cut first, reads a chart, and says the new chance", async () => {
  test.skip(!process.env.ORCA_CHROMIUM && !process.env.CI, "no Orca was found");
  const site = await serve("dist", { base: "/" });
  const orca = new Orca();
  const focus = (selector) => orca.page.$eval(selector, (element) => element.focus());
  try {
    await orca.open("chrome", process.env.ORCA_CHROMIUM, `${site.url}#/bar?start=3,2,4&opponent=human`);
    await focus('.board [tabindex="0"]');
    await orca.says(/The bar \{3,2,4\} tool bar.*x2, leaves \{2,2,4\}.*Enter cuts/);
    orca.press("Right");
    await orca.says(/^x1, leaves \{1,2,4\} push button\.$/);
    orca.press("Return");
    await orca.says(/^Player 1 cut x1, leaving \{1,2,4\}\.$/);

    await orca.page.evaluate(() => (location.hash = "#/bag"));
    await orca.says(/The bag of chocolates heading/);
    await orca.page.waitForSelector("#bag-chance[data-value]");
    await focus("#bag-curve");
    await orca.says(/Chance against the dark count chart.*With 2 milk, the chance/);
    orca.press("Right");
    await orca.says(/^2 milk, 9 dark: 46\.027% to end on milk$/);

    await focus("[type=range][name=milk]");
    await orca.says(/Milk horizontal slider 2/);
    orca.press("Right");
    await orca.says(/Ends on milk: 47\.81%/);
    expect(orca.said()).toEqual(["3", "Ends on milk: 47.81%"]);
  } finally {
    await orca.close();
    site.close();
  }
});
