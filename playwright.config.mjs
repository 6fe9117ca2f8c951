import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/lib/chromium.mjs";

export default defineConfig({
  testDir: "tests/e2e",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { viewport: { width: 1280, height: 800 }, serviceWorkers: "block", actionTimeout: 20_000, launchOptions },
});
