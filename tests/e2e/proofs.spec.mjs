// The prover in its worker. Its soundness is tested natively.
import { expect, PHONE, reference, test } from "./app.mjs";

const XOR = "claim=P iff x xor y xor z = 0";

test("one reference row of each kind comes out the same in the browser", async ({ app }) => {
  for (const row of reference("proofs", ({ play, proof, states, claim }) => [play, proof.replace(/[\d,]+/, "false"), !states, !claim].join())) {
    await app.follow(`#/lab?n=4&prove=on&${["shape", "play", "claim", "where"].map((key) => `${key}=${encodeURIComponent(row[key])}`).join("&")}`);
    await expect.poll(async () => [await app.value("lab-proof"), row.states && (await app.value("lab-states"))], { timeout: 30_000 }).toEqual([row.proof, row.states]);
  }
});

test("a proof reads a typed bar, is saved, and ends with its experiment", async ({ app, page }) => {
  await page.setViewportSize(PHONE.viewport);
  await app.open("#/lab");
  await app.shows("lab-verdict", "holds");
  await app.doubleClick(await app.at(page.locator("#lab-prove")));
  await app.shows("lab-proof", "proved");
  await expect(page.locator("#lab-proof")).toBeInViewport();
  await expect(page.locator(":focus")).toContainText("Proved");
  await expect(page.locator(".automaton .state")).toHaveCount(2);
  await app.linkHas("prove", "on");
  await expect.poll(() => page.workers().length).toBe(1);

  const huge = "123456789012345678901234567890";
  for (const [text, outcome] of [[`${huge}, 0, ${huge}`, "P"], [`${huge} 1 ${huge}`, "N"], ["1, 9, 1", null], ["<b>", null]]) {
    await app.box("bar").fill(text);
    await expect.poll(() => app.value("lab-walk")).toBe(outcome);
  }
  const table = await app.download(page.locator("#lab-save-automaton"));
  expect(table.bytes.toString()).toBe("state,outcome,xyz000,xyz001,xyz010,xyz011,xyz100,xyz101,xyz110,xyz111\n0,P,0,2,2,2,2,1,2,2\n1,P,1,2,2,1,2,1,1,2\n2,N,2,2,2,2,2,2,2,2\n");
  const script = await app.download(page.locator("#lab-save-mona"));
  expect([script.name, script.bytes.includes("m2l-str;")]).toEqual(["lab-proof-x-plus-z-over-3-normal.mona", true]);

  await page.reload();
  await app.shows("lab-proof", "proved");
  await app.type("shape", "(x+z)/7");
  await expect(page.locator(".proof")).toHaveCount(0);
  await app.linkHas("prove", null);
});

test("a small counterexample can be played, and a long proof stopped", async ({ app, page }) => {
  await app.open(`#/lab?shape=(x+z)/4&n=4&${XOR}`);
  await page.locator("#lab-prove").click();
  await app.shows("lab-proof", "5,3,8");
  await page.locator("#lab-play-counterexample").click();
  await app.shows("lab-position", "5,3,8");

  await app.follow(`#/lab?shape=(x+z)/3+max(0,x-1000000)&n=4&${XOR}&prove=on`);
  await expect.poll(() => page.locator(".proof progress").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await app.button("Stop").press("Enter");
  await app.linkHas("prove", null);
  await expect(page.locator(".verdict")).toBeFocused();
  await expect.poll(() => page.workers().length).toBe(1);
});

test("a prover that cannot be loaded says so and starts again, and answers=off hides its result", async ({ app, page }) => {
  app.expected = /./;
  await app.open(`#/lab?${XOR}&prove=on&answers=off`);
  await expect(page.locator(".proof")).toHaveCount(0);
  await app.button("It holds").click();
  await app.shows("lab-proof", "proved");
  await app.type("n", "5");
  await page.context().route(/worker_loader/, (route) => route.abort());
  await page.locator("#lab-prove").click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.context().unroute(/worker_loader/);
  await app.button("Try again").click();
  await app.shows("lab-proof", "proved");
});

test("the bar's How to win leads to the proof of its rule", async ({ app, page }) => {
  await app.open("#/bar?k=5");
  await app.unfold();
  await page.getByRole("link", { name: /this rule proved/ }).click();
  await app.shows("lab-states", "15");
  await expect(page.locator("#lab-proof")).toBeInViewport();
});

test("a projected lab can prove its claim", async ({ app, page }) => {
  await app.open("#/lab?present=on");
  await expect(page.locator("#lab-prove")).toBeInViewport({ ratio: 1 });
  await page.locator("#lab-prove").click();
  await app.shows("lab-proof", "proved");
});

test("a proof names its bars, and its picture and file say nothing of the others", async ({ app, page }) => {
  await app.open("#/lab?shape=z/2&n=4&claim=G = y xor z&where=x = 0&prove=on");
  await app.shows("lab-proof", "proved");
  await expect(page.locator("#lab-covers")).toContainText("only the positions where x = 0");
  const { name, bytes } = await app.download(page.locator("#lab-save-automaton"));
  const rows = bytes.toString().trim().split("\n").slice(1).map((line) => line.split(","));
  expect([name.includes("-where-"), rows[rows[0][2 + 0b101]][1]]).toEqual([true, "uncovered"]);
  await app.follow("#/lab?shape=(x+z)/3&n=4&claim=P&where=y > x and y > z&prove=on");
  await app.shows("lab-proof", "empty");
});

test("a claim that is refuted beyond the table has one verdict, by which a guess is judged", async ({ app, page }) => {
  await app.open(`#/lab?shape=(x+z)/16&n=8&${XOR}&prove=on&answers=off`);
  await app.button("It fails").click();
  await app.shows("lab-proof", "113,15,128");
  await expect(page.locator(".proof")).toContainText("{113,15,128} is losing");
  await expect(page.locator(".verdict")).not.toContainText("It holds");
  await expect(page.locator(".reveal")).toContainText("Right");
});

test("an embedded proof does not scroll its host", async ({ app, page }) => {
  await page.goto(`${app.url}icon.svg`);
  await page.route(`${app.url}host.html`, (route) => route.fulfill({ contentType: "text/html", body: `<p style="height: 700px"></p><iframe src="./#/lab?embed=on&${XOR}&prove=on" width="900" height="640"></iframe><p style="height: 2000px"></p>` }));
  await page.goto(`${app.url}host.html`);
  await expect(page.frameLocator("iframe").locator("#lab-proof")).toHaveAttribute("data-value", "proved");
  await page.waitForTimeout(600);
  expect(await app.scrolled()).toBe(0);
});
