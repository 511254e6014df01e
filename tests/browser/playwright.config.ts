import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../../scripts/chromium.ts";

export default defineConfig({
  outputDir: "../../test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 60_000,
  reporter: "dot",
  use: { launchOptions: chromiumOptions, viewport: { width: 1000, height: 800 } },
});
