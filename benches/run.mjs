// Prints the tables of docs/performance.md. Run it through scripts/bench.
import { chromium } from "@playwright/test";
import { cpus } from "node:os";
import { launchOptions } from "../scripts/lib/chromium.mjs";
import { serve } from "../scripts/lib/static-server.mjs";
import { frames, rest } from "./frames.mjs";
import { lab } from "./lab.mjs";
import { limits, soak } from "./limits.mjs";
import { download, loading } from "./loading.mjs";
import { peer } from "./peer.mjs";
import { games, prover } from "./prover.mjs";
import { drawing, simulation } from "./ratios.mjs";

/** @type {Record<string, (bench: import("./harness.mjs").Bench) => Promise<void>>} */
const PARTS = { download, loading, simulation, drawing, lab, prover, games, peer, frames, rest, limits, soak };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`error: there is no part "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

const [site, baselines, browser] = await Promise.all([serve("dist"), serve(`${process.env.BUILT}/baselines`), chromium.launch(launchOptions)]);
try {
  console.log(`${cpus().length} cores of ${cpus()[0].model}, headless Chromium ${browser.version()}`);
  for (const name of chosen) await PARTS[name]({ browser, site: site.url, baselines: baselines.url });
} finally {
  await browser.close();
  site.close();
  baselines.close();
}
