// The home page, learn.html, history.html and the manual.

import { readdirSync, readFileSync } from "node:fs";
import { expect, SHORT_PHONE, test, Widget } from "./support.ts";

test.describe("without a script", () => {
  test.use({ javaScriptEnabled: false });

  test("the rule and the story can be read", async ({ page, server }) => {
    await page.goto(`${server.origin}/lab/index.html`);
    await expect(page.getByText("out of, through, or into check")).toBeInViewport();
    await expect(page.locator(".rule li")).toHaveCount(5);
    await expect(page.locator("castling-figure svg[role=img]")).toHaveCount(12);
    await expect(page.locator(".rule castling-figure p").nth(3)).toContainText("would cross f1");
    await page.getByRole("link", { name: "History", exact: true }).click();
    await expect(page.locator(".era")).toHaveCount(13);
  });
});

test("every link of the site leads to a file, and to a place in it", () => {
  const files = readdirSync("dist");
  for (const file of files.filter((name) => name.endsWith(".html"))) {
    const html = readFileSync(`dist/${file}`, "utf8");
    for (const [, path, anchor] of html.matchAll(/<a href="(?!https:)([^"#]*)#?([^"]*)"/g)) {
      const target = path || file;
      expect(files, file).toContain(target);
      // On these pages a script reads the fragment.
      if (!anchor || /^(check|learn|teacher|authors)\./.test(target)) continue;
      expect(readFileSync(`dist/${target}`, "utf8"), `${file} to ${target}`).toContain(`id="${anchor}"`);
    }
  }
});

test.describe("on a short phone", () => {
  test.use(SHORT_PHONE);

  test("a newcomer's first move succeeds, in sight", async ({ page, server }) => {
    await page.goto(`${server.origin}/lab/index.html`);
    const board = new Widget(page.locator("#board"));
    await expect(board.cell("e1")).toBeInViewport();
    await board.tap("e1", "g1");
    await expect(board.status).toContainText("castled kingside");
    await expect(board.status).toBeInViewport({ ratio: 0.95 });
    await page.locator("footer").scrollIntoViewIfNeeded();
    await expect(page.getByRole("link", { name: "Learn", exact: true })).toBeInViewport();
  });
});

test("each figure of the home page shows what its heading says", async ({ page, server }) => {
  await page.goto(`${server.origin}/lab/index.html`);
  await page.locator("castling-figure").evaluateAll((all) => Promise.all(all.map((it) => it.ready)));
  const told = ["has moved", "in the way", "in check", "would cross", "would land"];
  await expect(page.locator(".rule").locator(".status")).toContainText(told);
  const truths = [
    /^Allowed.*rook is attacked/,
    /^Allowed.*rook crosses/,
    /^Allowed.*was in check/,
    /^Not now/,
    /gives check/,
  ];
  await expect(page.locator(".myths").locator(".status")).toContainText(truths);
});

test("on a school laptop the course's game shows its home rank", async ({ page, server }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await page.goto(`${server.origin}/lab/learn.html#real-game`);
  await expect(page.locator("castling-board [data-square=e1]")).toBeInViewport({ ratio: 0.99 });
});

test("each lesson has an address, and Back, reload and Continue work", async ({ page, server }) => {
  await page.goto(`${server.origin}/lab/learn.html`);
  const lesson = new Widget(page.locator("castling-lesson"));
  await lesson.button("Castling myths").click();
  await expect(page).toHaveURL(/#myths$/);
  await page.reload();
  await expect(lesson.find(".banner")).toContainText("Castling myths");
  await page.goBack();
  await lesson.button(/^How to castle/).click();
  await lesson.click("e1", "g1");
  await lesson.button("Contents").click();
  await lesson.button("Continue: How to castle").click();
  await expect(lesson.find(".banner")).toContainText("Step 2");
  await page.goto(`${server.origin}/lab/learn.html#nonsense`);
  await expect(lesson.alert).toContainText("nonsense");
});

test("the old anchors lead on, and a quiz that was begun on the home page resumes", async ({ page, server }) => {
  const lab = `${server.origin}/lab`;
  for (const [anchor, address] of Object.entries({ course: "learn.html", centuries: "history.html" })) {
    await page.goto(`${lab}/index.html#${anchor}`);
    await expect(page).toHaveURL(`${lab}/${address}`);
  }
  const stored = JSON.parse(readFileSync("tests/cases/released/stored.json", "utf8")).home.storage;
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await page.goto(`${lab}/index.html#quiz`);
  await expect(page.locator("castling-quiz .banner")).toContainText(/Question ([2-9]|1\d) of 15/);
});

test("the eras stand in the order of the comparison, and each one's move can be made", async ({ page, server }) => {
  await page.goto(`${server.origin}/lab/history.html`);
  const moves = {
    "knight-leap": "e1 f3",
    "north-african": "e2 h1",
    medieval: "e1 f3",
    "two-square-leap": "e1 g3",
    lombardy: "e1 h1",
    lucena: "e1 g1",
    "king-and-pawn": "e1 g1 h3",
    free: "e1 h1 e1",
    standard: "e1 g1",
    chess960: "f1 g1",
    capablanca: "f1 i1",
    "apothecary-classic": "f2 i1",
    "apothecary-modern": "f2 c1",
  };
  const ids = await page.locator(".era").evaluateAll((eras) => eras.map((era) => era.id));
  expect(ids).toEqual(Object.keys(moves));
  const tiles = page.locator("#history [data-rules]");
  await expect(tiles).toHaveCount(10);
  expect(await tiles.evaluateAll((all) => all.map((tile) => tile.dataset.rules))).toEqual(ids.slice(0, 10));
  for (const [id, squares] of Object.entries(moves)) {
    const board = new Widget(page.locator(`#${id} castling-figure`));
    await board.ready();
    await expect(board.alert).toHaveCount(0);
    await board.click(...squares.split(" "));
    await expect(board.status, id).toHaveClass(/good/);
  }
});
