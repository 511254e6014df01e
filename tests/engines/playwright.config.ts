import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../../scripts/chromium.ts";

// Playwright is only the runner here: it can drive no Firefox or WebKit but its own builds.
export default defineConfig({
  outputDir: "../../test-results/engines",
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000, toPass: { timeout: 30_000, intervals: [20, 50, 100] } },
  reporter: "dot",
  use: { launchOptions: chromiumOptions },
  // WebKit's driver is made for Linux only.
  projects: [{ name: "firefox" }, ...(process.platform === "linux" ? [{ name: "webkit" }] : [])],
});
