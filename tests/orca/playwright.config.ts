import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../test-results/orca",
  forbidOnly: true,
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
});
