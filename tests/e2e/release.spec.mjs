import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "../../scripts/lib/static-server.mjs";
import { expect, test } from "./app.mjs";

const release = (page) => page.locator("meta[name=release]").getAttribute("content");
const isCached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("the security policy is in force", async ({ app, page }) => {
  app.expected = /Content Security Policy/;
  await app.open();
  await page.evaluate(() => document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" })));
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  expect(await page.locator("meta[http-equiv]").getAttribute("content")).not.toMatch(/'unsafe-|\*/);
});

test("a panic is reported, and reloading keeps the link", async ({ app, page }) => {
  app.expected = /./;
  await app.open("#/bar?moves=x3&opponent=human");
  // Leptos panics when the document will not make an element.
  await page.evaluate(() => (document.createElement = () => { throw new Error("refused"); }));
  await app.toggle("hints");
  await expect(page.getByRole("alert")).toContainText("a fault of its own");
  await page.locator("#failure").getByRole("button", { name: "Reload" }).click();
  await app.shows("bar-position", "3,7,6");
});

test.describe("with the offline cache", () => {
  test.use({ serviceWorkers: "allow" });
  let folder, site;

  test.beforeEach(async ({ app }) => {
    folder = mkdtempSync(join(tmpdir(), "bittersweet-"));
    cpSync("dist", folder, { recursive: true });
    site = await serve(folder, { base: "/deep/path/" });
    app.url = site.url;
  });

  test.afterEach(() => {
    site.close();
    rmSync(folder, { recursive: true });
  });

  /** Deploys a release with another id, in which the old one's code is gone. */
  function deploy(oldId, newId) {
    for (const program of ["app", "worker"]) renameSync(join(folder, `${program}-${oldId}`), join(folder, `${program}-${newId}`));
    for (const name of ["index.html", "service-worker.js"]) writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replaceAll(oldId, newId));
  }

  test("a first visit whose network drops for a while still gets its offline copy", async ({ app, page, host }) => {
    let failures = 0;
    await host(/prover_bg.wasm$/, (response) => failures++ < 2 && void response.writeHead(503).end());
    await app.open();
    await isCached(page);
    expect(failures).toBeGreaterThan(2);
  });

  test("after one visit the whole app works with the server gone, and can be installed", async ({ app, page, context }) => {
    await app.open();
    await isCached(page);
    const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(readdirSync(folder)).toEqual(expect.arrayContaining(JSON.parse(data).icons.map((icon) => icon.src)));
    site.close();
    await app.open("#/bag?seed=42&trials=100000");
    await app.shows("bag-simulated", "46186/100000");
    await app.open("#/gasket?n=1024&k=2");
    await app.shows("gasket-count", "458209");
    await app.open("#/learn?lesson=bag&step=9");
    await app.button("Next cell").click();
    await expect(page.locator(".reply")).toContainText("2 milk, 2 dark");
    for (const name of ["Next cell", "Fill the rest"]) await app.button(name).click();
    await expect(page.locator(".reply")).toContainText("46.15%");
    await app.open("#/lab?shape=(x+z)/3&prove=on");
    await app.shows("lab-proof", "proved");
  });

  test("the credits lead to the notice of each crate that is shipped, offline too", async ({ app, page, context }) => {
    await app.open();
    await isCached(page);
    site.close();
    await page.locator("#credits-fold > summary").click();
    const [notices] = await Promise.all([context.waitForEvent("page"), page.getByRole("link", { name: "Licences" }).click()]);
    const sections = (await notices.locator("body").textContent()).split(/^=+$/m);
    const sectionOf = (name) => sections.find((section) => section.includes(`\n${name} v`));
    expect(sectionOf("leptos")).toMatch(/Copyright \(c\) Greg Johnston[^]*Permission is hereby granted/);
    expect(sectionOf("plotters")).toContain("Hao Hou");
    expect(sectionOf("self_cell")).toContain("Apache License");
    expect(sectionOf("proptest")).toBeUndefined();
    expect(sections.slice(1).filter((section) => !/warrant/i.test(section))).toEqual([]);
  });

  test("a language that was used works offline, after an update too, and no other is fetched", async ({ app, page }) => {
    app.expected = /Failed to/;
    const kept = () => page.evaluate(async () => (await (await caches.open((await caches.keys()).at(-1))).keys()).flatMap(({ url }) => url.match(/(?<=languages\/)\w+/) ?? []));
    await app.open("#/bar?lang=ja");
    await isCached(page);
    await expect.poll(kept).toEqual(["ja"]);
    deploy(await release(page), "next");
    await app.open("#/bar");
    await expect(page.locator("#update")).toBeVisible();
    expect(await kept()).toEqual(["ja"]);
    site.close();
    await app.open("#/bar?lang=ja");
    await expect(page.locator("#page h1")).toHaveText(/[ぁ-ん]/);
  });

  test("an update arrives whole, and does not interrupt a game", async ({ app, page }) => {
    await app.open();
    await isCached(page);
    const old = await release(page);
    deploy(old, "next");
    await app.open("#/bar?opponent=human&moves=x3");
    await expect(page.getByText("A new version is ready")).toBeVisible();
    await app.handle("z2").click();
    await page.locator("#tab-bag").click();
    await app.type("trials", "100");
    await app.shows("bag-simulated", /\/100$/);
    expect(await release(page)).toBe(old);
    await page.goBack();
    await page.locator("#update button").click();
    await expect(page.locator("meta[name=release]")).toHaveAttribute("content", "next");
    await app.shows("bar-position", "3,5,2");
    await page.locator("#tab-bag").click();
    await app.type("trials", "100");
    await app.shows("bag-simulated", /\/100$/);
  });

  test("a cache that another app has emptied is filled again by the next visit", async ({ app, page }) => {
    const kept = () => page.evaluate(async () => (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat().length);
    await app.open();
    await isCached(page);
    const whole = await kept();
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await app.open();
    await expect.poll(kept).toBe(whole);
    site.close();
    await app.open("#/bag?seed=42&trials=100000");
    await app.shows("bag-simulated", "46186/100000");
  });

  test("a tab runs on through two releases, and is offered a reload for a language that has changed", async ({ app, page, context }) => {
    app.expected = /404|integrity|fetch/i;
    await app.open("#/gasket?n=4&lang=es");
    await isCached(page);
    const first = await release(page);
    for (const [from, to] of [[first, "release2"], ["release2", "release3"]]) {
      deploy(from, to);
      await page.evaluate(async () => {
        const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
        await (await navigator.serviceWorker.ready).update();
        await changed;
      });
    }
    const other = await context.newPage();
    await other.goto(site.url);
    await expect(other.locator(".share")).toBeAttached();
    await page.locator("#tab-bag").click();
    await app.type("trials", "100");
    await app.shows("bag-simulated", /\/100$/);
    for (const name of readdirSync(join(folder, "languages"))) rmSync(join(folder, "languages", name));
    await app.choose("lang", "ja");
    await expect(page.locator(".notice")).toContainText("versión más nueva");
    await expect(page.locator(".notice").getByRole("button")).toHaveText("Recargar");
  });

  test("a host that recompresses the icons does not stop offline use", async ({ app, page }) => {
    for (const icon of ["icon.svg", "icon-192.png"]) appendFileSync(join(folder, icon), "\n");
    await app.open();
    await isCached(page);
    site.close();
    await app.open("#/gasket?n=8");
    await app.shows("gasket-count", "65");
  });

  test("a half-finished upload is not taken", async ({ app, page }) => {
    app.expected = /integrity|fetch/i;
    await app.open();
    await isCached(page);
    const old = await release(page);
    deploy(old, "broken");
    appendFileSync(join(folder, "worker-broken/worker.js"), "// cut off");
    await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing && !["redundant", "activated"].includes(installing.state)) await new Promise((resolve) => setTimeout(resolve, 50));
    });
    await app.open("#/bag?trials=100");
    await app.shows("bag-simulated", /\/100$/);
    expect(await release(page)).toBe(old);
  });
});
