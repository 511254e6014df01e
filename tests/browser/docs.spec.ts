// Every HTML snippet in the docs is run as it is written.

import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "./support.ts";

for (const doc of ["README.md", "docs/embedding.md", "docs/course.md", "docs/playing.md"]) {
  for (const [index, [, snippet]] of [...readFileSync(doc, "utf8").matchAll(/```html\n(.*?)```/gs)].entries()) {
    test(`snippet ${index + 1} of ${doc}`, async ({ page, server }, info) => {
      const markup = `<!doctype html><meta charset="utf-8"><script>asserted = []; console.assert = (truth) => asserted.push(truth)</script>${snippet}`;
      if (snippet.includes("standalone")) {
        mkdirSync(info.outputDir, { recursive: true });
        copyFileSync("dist/castling-lab.standalone.js", info.outputPath("castling-lab.standalone.js"));
        writeFileSync(info.outputPath("page.html"), markup);
        await page.goto(pathToFileURL(info.outputPath("page.html")).href);
      } else await page.goto(server.add(`/lab/snippet-${info.testId}.html`, markup));

      const assertions = snippet.match(/console\.assert/g) ?? [];
      await expect.poll(() => page.evaluate(() => asserted)).toEqual(assertions.map(() => true));
      const inner = snippet.includes("<iframe") ? page.frameLocator("iframe") : page;
      const count = snippet.match(/<(castling-(figure|board|lesson|quiz)|iframe)|^<castling-question/gm)?.length ?? 0;
      expect(count + assertions.length).toBeGreaterThan(0);
      await expect(inner.locator("[part=board]")).toHaveCount(count);
      await inner
        .locator("[part=board]")
        .evaluateAll((all) => Promise.all(all.map((it) => it.getRootNode().host.ready)));
      await expect(inner.getByRole("grid")).toHaveCount(count);
      await expect(inner.getByRole("alert")).toHaveCount(0);
    });
  }
}
