// Annotated games, and a panel in which nothing hides or jumps.

import { readFileSync } from "node:fs";
import { BISHOP, expect, expectAccessible, heard, SHORT_PHONE, tag, test } from "./support.ts";

const STUDY = "[White 'Ann'] 1. e4! {<i>Best</i> [%cal Gg1f3] [%csl Rf7]} (1. d4 d5 $2 (1... Nf6)) 1... e5";
const LONG = readFileSync("tests/cases/games.pgn", "utf8").replaceAll('"', "'");

test("a game for reading shows its annotations, and its variations can be walked", async ({ open, page }) => {
  const board = await open(tag(`layout="game" ply="1" pgn="${STUDY}"`));
  await expect(board.find(".game-heading")).toContainText("Ann");
  await expect(board.find(".moves")).toContainText("1. e4! {<i>Best</i>} (1. d4 d5? (1… Nf6");
  await expect(board.find(".arrow.green, use.red")).toHaveCount(2);
  await expect(board.find(".card, .notes")).toHaveCount(0);
  await board.find(".moves .current").focus();
  for (const key of ["ArrowDown", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await expect(board.find(".moves .current")).toHaveText("1… Nf6");
  await expect(board.find(".moves .current")).toBeFocused();
  expect((await heard(page, "position")).at(-1)).toEqual({ fen: await board.position(), ply: 2 });
  await expectAccessible(page);
});

test("a live plain board takes an annotated game, and another notation with no false alarm", async ({ open, page }) => {
  const board = await open(tag(""));
  const setAndRead = (text) =>
    board.element.evaluate((element, text) => {
      element.setAttribute("pgn", text);
      return element.ready.then(() => element.position);
    }, text);
  expect(await setAndRead(STUDY)).toContain("4p3/4P3");
  await expect(board.find(".variation").first()).toBeVisible();
  const other = await open(tag(""));
  await other.set("pgn", "1. e4 e5 2. Sf3");
  await expect(other.find(".moves .current")).toHaveText("2. Nf3");
  expect(await heard(page, "error")).toEqual([]);
  expect(await heard(page, "position")).toHaveLength(1);
});

test("a plain board gives its game as PGN, with the moves that were played on it", async ({ open }) => {
  const board = await open(tag());
  await board.click("e1", "c1");
  const pgn = await board.element.evaluate((element) => element.toPgn());
  expect(pgn).toBe(`[SetUp "1"]\n[FEN "${BISHOP}"]\n\n1. O-O-O *`);
});

for (const [name, settings] of Object.entries({
  phone: SHORT_PHONE,
  laptop: { viewport: { width: 1366, height: 650 } },
})) {
  test.describe(name, () => {
    test.use(settings);

    test("nothing scrolls inside the page, no move jumps, and the status is in sight", async ({ open }) => {
      const board = await open(tag(`touch-move="fide" pgn="${LONG}"`));
      const scrolls = (all) => all.filter((it) => /auto|scroll/.test(getComputedStyle(it).overflowY)).length;
      expect(await board.find("div, p, ul").evaluateAll(scrolls)).toBe(0);
      for (const ply of [16, 22, 3, 35]) {
        const move = board.find(`.moves [data-ply="${ply}"]`);
        await move.evaluate((it) => scrollBy(0, it.getBoundingClientRect().top - 380));
        const before = await move.boundingBox();
        await move.click();
        await expect(move).toHaveClass(/current/);
        const { x, y } = await move.boundingBox();
        expect(Math.hypot(x - before.x, y - before.y)).toBeLessThan(1);
        await expect(board.status).toBeInViewport({ ratio: 0.95 });
        await expect(board.board).toBeInViewport({ ratio: 0.95 });
      }
    });

    test("the move that lost a right is one click away", async ({ open }) => {
      const board = await open(tag('pgn="1. Nf3 Nf6 2. e3 e6 3. Be2 Be7 4. Rg1 a6 5. Rh1 a5"'));
      await board.button("See 4. Rg1").click();
      await expect(board.status).toContainText("White loses the right to castle kingside");
      await expect(board.status).toBeInViewport();
      await expect(board.cell("h1")).toBeInViewport();
    });
  });
}
