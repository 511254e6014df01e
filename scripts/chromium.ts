import { onPath } from "./on-path.ts";

/** Playwright's options for the machine's own Chromium. */
export const chromiumOptions = {
  executablePath: process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome"),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"],
};
