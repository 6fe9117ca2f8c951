// Each lesson from its first step to its last, with wrong tries.
import { expect, PHONE, test } from "./app.mjs";
import { Reader } from "./reader.mjs";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the bar's lesson leads from the rule to a win over the perfect player", async ({ app, page }) => {
    const reader = await Reader.begin(app, "How to win the bar");
    await reader.press("▶ Watch");
    await reader.hears("bitter tile loses");
    await reader.next("first-win");
    await reader.cut("z1", "Not yet");
    await reader.press("Try again");
    await reader.cut("z0", "Yes!");
    await reader.next("copy");
    await reader.press("Start");
    await reader.playOut();
    await reader.next("even");
    await reader.cut("z3", "2 on the left, 3 on the right");
    await reader.press("Try again");
    await reader.cut("z2", "losing bar");
    await reader.next("counts");
    for (const name of ["left x = 3", "level y = 2", "right z = 4"]) await reader.press(name);
    await expect(page.locator(".lit-grooves")).toHaveAttribute("data-axis", "z");
    await reader.next("fall");
    await reader.cut("y1", "That was a level groove");
    await reader.press("Show me");
    await reader.hears("fell to 2 + 1 = 3");
    await reader.next("unsafe");
    await reader.cut("z0", "unsafe");
    await reader.next("safe");
    await reader.press("5", "grey groove too");
    await reader.press("4", "safe counts");
    await reader.next("copy-safely");
    await reader.cut("z0", "That groove is unsafe");
    await reader.press("Try again");
    await reader.cut("z3", "Yes!");
    await reader.next("split");
    await reader.press("left: 5", "5 splits into 4 + 1");
    await reader.press("level: 3");
    await reader.press("right: 4", "binary");
    await reader.next("pair");
    await reader.press("4, in the left row");
    await reader.press("2, in the level row", "differ in size");
    for (const [size, row] of [[4, "left"], [4, "right"], [2, "level"], [2, "right"], [1, "right"], [1, "left"]]) await reader.press(`${size}, in the ${row} row`);
    await expect(page.locator(".leftover button")).toHaveAccessibleName("1, in the level row");
    await reader.next("partners");
    await reader.cut("y0", "A 1 has no partner");
    await reader.press("Try again");
    await reader.cut("y1", "no leftovers");
    await expect(page.locator(".leftover")).toHaveCount(0);
    await reader.next("xor");
    await reader.press("9", "Leave out");
    await reader.press("5", "Yes!");
    await reader.next("spoil");
    for (const cut of ["x1", "y0", "y1", "z1", "z2"]) await reader.cut(cut, "still to try");
    await reader.cut("z3", "No cut can");
    await reader.next("mend");
    await reader.cut("y0", "The 4 is still a leftover");
    await reader.press("Try again");
    await reader.cut("x4", "always has enough");
    await reader.next("practice");
    for (let round = 1; round <= 3; round++) {
      const cut = await reader.winningCut();
      await (cut ? reader.cut(cut, `${round} of ${round}`) : reader.press("No cut wins", `${round} of ${round}`));
      await reader.press("New bar");
      await expect(page.locator(".board.open")).toBeVisible();
    }
    await reader.next("finale");
    await expect(page.locator(".board.open, #learn-show, .winning")).toHaveCount(0);
    const counts = await page.locator("[data-cut]").evaluateAll((all) => ["x", "y", "z"].map((axis) => all.filter(({ dataset }) => dataset.cut[0] === axis).length - (axis === "y" ? 0 : 1)));
    for (const [index, row] of ["left", "level", "right"].entries()) {
      for (const size of [4, 2, 1].filter((size) => counts[index] & size)) await reader.press(`${size}, in the ${row} row`);
    }
    await reader.hears("All three add up");
    await reader.cut("x0", "Take the cut back");
    await reader.press("Take it back", "All three add up");
    await reader.press("New bar");
    await expect(page.locator(".ending")).toHaveCount(0);
    await reader.playOut();
    await reader.hears("beaten the perfect player");
    await reader.next("end");
    await expect(page.getByRole("link", { name: /^Next lesson/ })).toHaveAttribute("href", /lesson=gasket$/);
    await expect(page.getByRole("link", { name: /^Bonus/ })).toHaveAttribute("href", "#/bar?challenge=10");
    await reader.leavesFor("bar");
  });

  test("the gasket's lesson leads from four bars to Pascal's triangle", async ({ app, page }) => {
    const reader = await Reader.begin(app, "The hidden shape");
    for (let count = 0; count < 3; count++) await reader.press("Show me");
    await reader.next("dots");
    for (const bar of await app.button(/^The losing bar/).all()) await bar.tap();
    await reader.hears("4 bars make 3 dots");
    await reader.next("guess");
    await reader.press("A full triangle", "Your guess");
    await reader.next("double");
    for (const dots of [9, 27, 81]) {
      await reader.press("Double it", `${dots} dots`);
      await expect(page.locator(".spots circle")).toHaveCount(dots);
      const [all, frame] = await Promise.all([".spots g", ".spots"].map((part) => page.locator(part).first().boundingBox()));
      expect(all.y + all.height).toBeLessThan(frame.y + frame.height);
    }
    await reader.hears("Quite a surprise");
    await reader.nextPart("Why three?");
    for (const row of ["left: 1", "level: 2", "right: 3"]) await reader.press(row);
    await reader.nextPart("Partners");
    for (const [size, row] of [[1, "left"], [1, "right"], [2, "level"], [2, "right"]]) await reader.press(`${size}, in the ${row} row`);
    await reader.nextPart("A bigger block");
    await reader.press("4, in the left row", "no partner");
    await reader.press("4, in the level row", "goes left");
    await page.reload();
    await reader.press("4, in the right row", "one is left over");
    await reader.press("4, in the left row", "goes right");
    await reader.press("4, in the level row");
    await reader.press("4, in the left row", "does not move");
    await expect(page.locator(".new-block .copy")).toHaveCount(4);
    await reader.nextPart("Count the copies");
    await reader.press("3", "hiding");
    await reader.press("4", "Yes!");
    await reader.next("cloud");
    await app.redraws("learn-cloud", async () => app.swipe(await app.at(page.locator("#learn-cloud")), 60, 0));
    await app.redraws("learn-cloud", () => reader.press("Turn to that angle", /1,024 bars.* fall on 243/));
    await reader.next("pascal");
    await reader.press("9", "Add them");
    await reader.press("6", "Yes!");
    await reader.next("odd");
    await reader.press("Colour the odd ones", "27 odd numbers");
    await reader.press("Lay our dots on top", "lands on an odd number");
    const centres = (part) => page.locator(part).evaluateAll((dots) => dots.map((dot) => `${dot.cx.baseVal.value},${dot.cy.baseVal.value}`));
    expect(await centres(".rings circle")).toEqual(await centres(".odd circle"));
    await reader.next("end");
    await reader.leavesFor("gasket");
  });

  test("the bag's lesson holds the answer back, and then sets it beside the guess", async ({ app, page }) => {
    const reader = await Reader.begin(app, "The last chocolate");
    await app.box("guess").fill("20");
    await reader.press("That’s my guess", "20 out of 100");
    await reader.next("one");
    for (let draws = 1; await app.button("Draw one").isEnabled(); draws++) {
      await reader.press("Draw one");
      await expect(page.locator(".token")).toHaveCount(Math.min(draws, 44));
    }
    await reader.hears("The last chocolate was");
    await reader.next("ten");
    await reader.press("Eat 10 bags", "of 10 ended on milk");
    await reader.hears(`${await page.locator(".on-milk").count()} of 10`);
    await reader.next("hundreds");
    await reader.press("Eat 100 bags", "of these 100");
    await reader.press("Do it 99 more times", "Luck spreads");
    await app.isDrawn("learn-dots");
    await page.reload();
    await reader.hears("Luck spreads");
    await reader.nextPart("Why not 20%?");
    await reader.press("Eat one of each", "put milk back");
    await reader.press("Eat 500 of each", "twice in a row");
    await reader.next("streaks");
    await reader.press("Eat most of it", "Longest streaks");
    await reader.next("tree");
    for (const words of ["With chance 1/3", "milk is last", "loop"]) await reader.press("Next draw", words);
    await reader.next("loop");
    await reader.press("1/2", "forgets");
    await reader.press("2/3", "Yes!");
    await reader.next("four-ninths");
    await reader.press("1/2", "multiply");
    await reader.press("4/9", "44.4%");
    for (const [title, answer] of [["A table of bags", "1"], ["One of each", "2/3"], ["From two neighbours", "4/9"], ["A new bag", "5/9"], ["The small numbers", "4/7"]]) {
      await reader.nextPart(title);
      await reader.press(answer, "Yes!");
    }
    await reader.next("exact");
    expect(await page.locator("#page").textContent()).not.toContain("46.15");
    for (const bag of ["2 milk, 2 dark", "1 milk, 3 dark"]) await reader.press("Next cell", bag);
    await reader.press("Fill the rest", "46.15%");
    await reader.nextPart("Does it agree?");
    await reader.press("Mark the table’s answer", "You guessed 20");
    await reader.nextPart("The table in colour");
    await app.isDrawn("learn-heatmap");
    await app.redraws("learn-heatmap", () => reader.press("Carry on to 20", "400 bags"));
    await reader.next("twist");
    await reader.press("Eat 10,000 bags", "exactly 1/2");
    await reader.next("end");
    await reader.leavesFor("bag");
  });

  test("the race's lesson plots the reader's own races", async ({ app, page }) => {
    const reader = await Reader.begin(app, "Beat a faster player", "&seed=1");
    await reader.race("Start");
    await reader.hears(/Try stealing more|a surer way/);
    await reader.press(/to steal/);
    await reader.race("Race again");
    await reader.next("gap");
    await reader.press("4", "from the centre");
    await reader.press("3", "by two");
    await reader.next("steals-back");
    await reader.press(/to steal/);
    await reader.press("Make just one grab", "the centre");
    await reader.race("Resume");
    await reader.next("fastest");
    await reader.race("Show me");
    await reader.next("map");
    await expect(page.locator("#learn-map-summary")).toContainText("Your races: computer 1.4 times as fast");
    const counts = (await page.locator("#learn-map-summary").textContent()).match(/won (\d), lost (\d) and tied (\d)/);
    expect(counts.slice(1).reduce((sum, count) => sum + Number(count), 0)).toBe(3);
    await app.redraws("learn-map", () => reader.press("Draw the line", "tie line"));
    await reader.press("Now the fastest", "all stripes");
    await reader.next("luck");
    await reader.press("Run 120 races", "of 120");
    await reader.press("Try 1,000 peas", "nearly always right");
    await reader.next("end");
    await reader.leavesFor("race");
  });
});
