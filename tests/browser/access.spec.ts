// WCAG 2.2 AA on every page of the site, under the settings that people with low vision use.

import { readFileSync } from "node:fs";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "./support.ts";

const SET_LINK = `embed.html#element=set&set=${readFileSync("tests/cases/set-v1.link", "utf8").trim()}`;
const PAGES = ["index", "check", "learn", "history", "authors", "teacher"].map((name) => `${name}.html`);
const SETTINGS = {
  "in forced colours": { forcedColors: "active" },
  "in the dark": { colorScheme: "dark" },
  // What a window of 1280 by 720 leaves.
  "at 200% zoom": { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 },
  "at 400% zoom": { viewport: { width: 320, height: 180 }, deviceScaleFactor: 4 },
};

for (const [name, settings] of Object.entries(SETTINGS)) {
  test.describe(name, () => {
    test.use(settings);

    test("axe finds nothing, and nothing scrolls sideways", async ({ page, server }) => {
      for (const path of [...PAGES, SET_LINK]) {
        await page.goto(`${server.origin}/lab/${path}`);
        await expect(page.locator("[part=board], .contents, .doc, .plans").first()).toBeVisible();
        await page
          .locator("castling-board, castling-lesson, castling-quiz, #editor")
          .evaluateAll((all) => Promise.all(all.map((widget) => widget.ready)));
        await expectAccessible(page);
        await expectNoSidewaysScroll(page);
      }
      await page.getByRole("button", { name: "Both sides" }).click();
      await expect(page.locator(".status").first()).toBeInViewport();
      await expectAccessible(page);
    });
  });
}
