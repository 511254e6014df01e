import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../../scripts/chromium.ts";

export default defineConfig({
  outputDir: "../../test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 60_000,
  reporter: "dot",
  // The site's worker would answer in place of a test's routes. upgrading.spec.ts lets it.
  use: { serviceWorkers: "block", launchOptions: chromiumOptions, viewport: { width: 1000, height: 800 } },
});
