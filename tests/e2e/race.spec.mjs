import { expect, reference, test } from "./app.mjs";

test("readouts match the reference", async ({ app, page }) => {
  for (const row of reference("race", ({ verdict, regime }) => verdict + regime)) {
    await app.follow(`#/race?a=${row.a}&b=${row.b}&p=${row.p}&q=${row.q}&peas=${row.peas}`);
    await app.shows("race-verdict", row.verdict);
    await app.shows("race-regime", row.regime);
    for (const name of ["threshold", "seconds", "final_a", "odds_a", "odds_tie", "odds_b"]) {
      const id = `race-${name.replace("_", "-")}`;
      if (row[name]) await app.near(id, row[name]);
      else await expect(page.locator(`#${id}`)).not.toHaveAttribute("data-value");
    }
  }
});

test("each slider changes its chart, and the point can be dragged", async ({ app, page }) => {
  await app.open("#/race");
  await expect(page.locator(".outcomes tbody tr")).toHaveClass(["a-ahead", "a-ahead", "b-ahead"]);
  await app.unfold();
  for (const key of ["a", "b", "p", "q"]) await app.redraws("race-map", () => app.slider(key).press("ArrowRight"));
  await app.redraws("race-scores", () => app.slider("peas").press("ArrowRight"));
  await app.drag(await app.at(page.locator(".race-map .grip")), await app.at(page.locator("#race-map"), 0.01, 0.01));
  await app.shows("race-verdict", "b");
  await app.linkHas("p", "0");
  await app.linkHas("q", "1");
});

test("the strip lands on each regime, and says what it means", async ({ app, page }) => {
  await app.open("#/race?a=1/3");
  await app.unfold();
  for (const [stop, regime, row] of [[9, "a-always", "A always wins"], [10, "a-or-tie", "0.5 times as fast as A: A wins or ties"], [20, "any", "either can win"], [30, "b-or-tie", "2 times as fast as A: B wins or ties"], [31, "b-always", "B always wins"]]) {
    await app.slider("ratio").fill(String(stop));
    await app.shows("race-regime", regime);
    await expect(page.locator("#race-regime")).toContainText(row);
  }
  await expect(app.button("Move p to the middle")).toBeDisabled();
});

test("the buttons move to the middle of a winning range", async ({ app }) => {
  await app.open("#/race");
  await app.unfold();
  await app.button("Move p to the middle").click();
  await app.linkHas("p", "0.72");
  await app.button("Move q to the middle").click();
  await app.shows("race-verdict", "b");
});

test("the odds map refines in a worker while the point moves", async ({ app, page }) => {
  await app.open("#/race?peas=400");
  await app.unfold();
  await page.getByLabel("Show the odds with luck").check();
  await expect(page.locator("#race-map-summary")).toContainText("400 whole peas");
  await app.slider("p").fill("0.1");
  await app.shows("race-verdict", "b");
  await expect(page.locator(".race-map caption")).toContainText("of 1,681", { timeout: 90_000 });
});

test("a watched race steps, pauses, and ends as it does natively", async ({ app, page }) => {
  await app.open("#/race?seed=42");
  await app.unfold();
  await app.redraws("race-bowls", () => app.button("Step").click());
  await app.button("Resume").click();
  await page.evaluate(() => {
    Object.defineProperty(document, "visibilityState", { value: "hidden", configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await app.choose("speed", "64");
  await app.button("Resume").click();
  await app.shows("race-result", "b");
  await expect(page.locator("#race-result")).toContainText("20 to 10, after 29.41 seconds");
});

test("a race is played to its end, and marked on the map", async ({ app, page }) => {
  await app.open("#/race?seed=1");
  await app.radio("mode", "steady").check();
  await app.choose("speed", "16");
  await app.button("Step").press("ArrowRight");
  await expect(app.button(/Aim at B/)).toHaveAttribute("aria-pressed", "true");
  await page.mouse.click(...Object.values(await app.at(page.locator(".bowl.centre .dish"))));
  await expect(app.button(/Aim at the centre/)).toHaveAttribute("aria-pressed", "true");
  await app.button(/Aim at B/).click();
  await app.redraws("race-map", () => app.button("Play").click());
  await expect(page.locator(".as-played")).toContainText(/You stole on (\d+)\/\1 grabs, and B on \d+\/\d+. Without luck, that wins/);
  await expect(page.locator(".banner")).toHaveText("You win!");
});

test("a steal shows its +1 and −1, and shocks its victim", async ({ app, page }) => {
  await app.open("#/race?seed=1&mode=steady");
  await app.button(/Aim at B/).click();
  await app.uncover(page.locator("#race-step"));
  await expect(async () => {
    await app.button("Step").click();
    expect(await page.locator("#race-result").textContent()).toContain("A steals a pea");
  }).toPass({ intervals: [0] });
  const [gain, loss, a, b] = await Promise.all([".gain", ".loss", ".bowl.a", ".bowl.b"].map((part) => app.at(page.locator(part))));
  await expect(page.locator(".changes text")).toHaveText(["+1", "−1"]);
  await expect(page.locator(".arena .face")).toHaveClass([/happy/, /shocked/]);
  expect([Math.abs(gain.x - a.x) < 70, Math.abs(loss.x - b.x) < 70]).toEqual([true, true]);
});

test("the arrows aim in mid-race, wherever the focus has gone", async ({ app, page }) => {
  await app.open("#/race?seed=1&peas=1000");
  await app.button("Play it yourself").click();
  await app.linkHas("mode", "steady");
  await expect(app.button("Pause")).toBeVisible();
  await app.uncover(app.radio("speed", "4"));
  for (const place of [page.locator("#race-result"), app.radio("speed", "4")]) {
    await place.click();
    await page.keyboard.press("ArrowRight");
    await expect(app.button(/Aim at B/)).toHaveAttribute("aria-pressed", "true");
    await page.keyboard.press("ArrowLeft");
  }
  await expect(app.radio("speed", "4")).toBeChecked();
});

test("races that would not end are explained", async ({ app, page }) => {
  await app.hurry();
  await app.open("#/race?p=1&q=1");
  await expect(page.locator("#race-result")).toContainText("never ends");
  await expect(app.button("Start")).toBeDisabled();
  await app.radio("mode", "steady").check();
  await app.choose("speed", "64");
  await app.button(/Aim at B/).click();
  await app.button("Play").click();
  await app.shows("race-result", "standoff");

  await app.open("#/race?p=0.999999&q=1&peas=5");
  await expect(page.locator("#race-result")).toContainText("57.87 days");
  await app.choose("speed", "64");
  await app.button("Start").click();
  await app.shows("race-result", "cut-short");
});

test("a played race's chart is of the shares that were played", async ({ app }) => {
  await app.open("#/race?mode=steady&speed=64&seed=1");
  await app.button("Play").click();
  await app.shows("race-result", /./);
  await app.unfold();
  expect((await app.download(app.page.locator(".race-bowls").getByText("Save CSV"))).name).toMatch(/-p0-q0\.\d+-/);
});

test("the odds map stays, marked, while the next is worked out", async ({ app, page }) => {
  await app.open("#/race?odds=on");
  const summary = page.locator("#race-map-summary");
  await expect(summary).toContainText("30 whole peas");
  await summary.evaluate((element) => {
    window.seen = [];
    new MutationObserver(() => window.seen.push(element.textContent.split(". ").pop())).observe(element, { subtree: true, childList: true });
  });
  await app.type("peas", "1000");
  await expect(summary).toContainText("1,000 whole peas");
  expect([...new Set(await page.evaluate(() => window.seen))]).toEqual(["The shading is being updated.", "The shading gives the odds with 1,000 whole peas."]);
});

test("the race after a visit elsewhere is the next of the series", async ({ app, page }) => {
  await app.open("#/race?seed=42&speed=64");
  await app.button("Start").click();
  await app.shows("race-result", /./);
  const first = await page.locator("#race-result").textContent();
  await app.visit("bar");
  await app.visit("race");
  await app.button("Race again").click();
  await app.shows("race-result", /./);
  await expect(page.locator("#race-result")).not.toHaveText(first);
});

test("b/a stops where b must, says so, and leaves a alone", async ({ app, page }) => {
  await app.open("#/race?a=50&b=50");
  await app.unfold();
  for (const stop of ["30", "35"]) await app.slider("ratio").fill(stop);
  await expect(page.locator(".stopped")).toContainText("b can go no farther");
  await expect(app.slider("ratio")).toHaveValue("30");
  await expect(page).toHaveURL(/a=50&b=100$/);
});
