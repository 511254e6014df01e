import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../../scripts/chromium.ts";

export default defineConfig({
  outputDir: "../../test-results/wordpress",
  forbidOnly: true,
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "dot",
  use: { launchOptions: chromiumOptions, viewport: { width: 1366, height: 900 }, actionTimeout: 20_000 },
});
