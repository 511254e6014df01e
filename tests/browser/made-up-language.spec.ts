// English with every letter of every sentence changed. A plain word that is left was written outside the locales.

import { parse, serialize, Visitor } from "@fluent/syntax";
import { expect, test } from "./support.ts";

const WIDE = 0xfee0;
const disguised = (text) => text.replace(/[A-Za-z]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + WIDE));

class Disguiser extends Visitor {
  visitTextElement(element) {
    element.value = disguised(element.value);
  }
}

/** Three letters in a row are no square and no move. */
const plainWords = (within) =>
  within.evaluate((root) => {
    const read = (node) => {
      if (node.nodeType === Node.TEXT_NODE) return [node.data];
      if (node.matches?.("style, textarea, code, select, .sprite, .coordinates")) return [];
      const labels = ["aria-label", "title", "placeholder"].map((name) => node.getAttribute?.(name) ?? "");
      return [...labels, ...[...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])].flatMap(read)];
    };
    return read(root).filter((text) =>
      /[A-Za-z]{3}/.test(text.replace(/\b[KQRBN]?[a-h]?x[a-h]\d|\b[KQRBN][a-h]{2}\d/g, "")),
    );
  });

const PAGES = [
  ["learn.html", "castling-lesson"],
  ["learn.html#first-steps", "castling-lesson"],
  ["learn.html#touch-move", "castling-lesson"],
  ["learn.html#review", "castling-lesson"],
  ["learn.html#quiz-easy", "castling-quiz"],
  ["learn.html#quiz-history", "castling-quiz"],
  ["exam.html#fide", "castling-exam"],
  ["index.html", "castling-figure >> .layout.figure:has([data-square])"],
  ["check.html", "castling-check"],
  ["check.html#pgn=1.e4+e5+2.Ke2&touch-move=fide&compare", "castling-check"],
  ...["write", "show", "give", "results"].map((tab) => [`teacher.html#${tab}`, "castling-teacher"]),
];

test("no word of an element or a tool is outside the locales", async ({ page, server }) => {
  test.slow();
  await page.route(/castling-lab\.\w+\.en\.\w+\.js$/, async (route) => {
    const script = await (await route.fetch()).text();
    const words = parse(script.slice("export default `".length, -1), { withSpans: false });
    new Disguiser().visit(words);
    await route.fulfill({
      contentType: "text/javascript",
      body: `export default ${JSON.stringify(serialize(words, {}))}`,
    });
  });
  for (const [path, selector] of PAGES) {
    await page.goto("about:blank");
    await page.goto(`${server.origin}/lab/${path}`);
    const part = page.locator(selector).first();
    await expect(part).toContainText(/[ａ-ｚ]{3}/);
    if (path.endsWith("#write")) await part.locator(".plans button").first().click();
    if (await part.locator(".options button").count()) await part.locator(".options button").first().click();
    // The home page's captions are the page's own.
    const captions = await part.locator(".own-words").allTextContents();
    expect(
      (await plainWords(part)).filter((text) => !captions.includes(text)),
      path,
    ).toEqual([]);
  }
});
