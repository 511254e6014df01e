import { BISHOP, expect, expectAccessible, expectNoSidewaysScroll, heard, PHONE, tag, test } from "./support.ts";

const OPEN = "1k6/8/8/8/8/8/7P/R3K2R w KQ - 0 1";
const WIDE = "r8r/5k4/10/10/10/10/10/10/5K4/R8R w KQ - 0 1";

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [rules, fen, squares, move] of [
    ["standard", OPEN, "e1 g1", "O-O"],
    ["chess960", "1k6/8/8/8/8/8/8/6KR w K - 0 1", "g1 h1", "O-O"],
    ["capablanca", "1k8/10/10/10/10/10/10/R4K3R w KQ - 0 1", "f1 i1", "O-O"],
    ["apothecary-classic", WIDE, "f2 h1 g1", "Kh1/Rg1"],
    ["apothecary-modern", WIDE, "f2 a1 c1", "Kc1/Rd1"],
    ["knight-leap", OPEN, "e1 f3", "Kf3"],
    ["two-square-leap", OPEN, "e1 g3", "Kg3"],
    ["medieval", OPEN, "e1 c2", "Kc2"],
    ["lombardy", OPEN, "e1 a2", "Ka2"],
    ["north-african", OPEN, "e1 e2 b8 b7 e2 a1", "Ka1/Re1"],
    ["king-and-pawn", OPEN, "e1 g1 h3", "Kg1/h3"],
    ["lucena", OPEN, "h1 f1 b8 b7 e1 g1", "Kg1"],
    ["free", OPEN, "e1 b1 e1", "Kb1/Re1"],
  ]) {
    test(`${rules}: ${move}`, async ({ open, page }) => {
      const board = await open(tag(`rules="${rules}" fen="${fen}"`));
      await board.tap(...squares.split(" "));
      expect((await heard(page, "move")).at(-1)).toMatchObject({ move, castle: { notation: move, legal: true } });
      await expectNoSidewaysScroll(page);
    });
  }
});

for (const [lang, rules, fen, squares, words] of [
  ["en", "capablanca", "1k8/10/10/10/10/10/10/A4K4 w - - 0 1", "a1 b3", "archbishop b3"],
  ["en", "apothecary-modern", "10/5k4/10/10/10/10/10/10/5K4/W9 w - - 0 1", "a1 b2", "wizard b2"],
  ["de", "capablanca", "1k8/10/10/10/10/10/10/C4K4 w - - 0 1", "a1 c2", "Kanzler oder Champion c2"],
]) {
  test(`a move of another army is heard in words: ${words}`, async ({ open }) => {
    const board = await open(tag(`lang="${lang}" rules="${rules}" fen="${fen}"`));
    await board.drag(...squares.split(" "));
    await expect(board.status).toContainText(words);
  });
}

test("a choice is made or cancelled by keyboard, and an illegal one is explained", async ({ open, page }) => {
  const board = await open(tag(`rules="free" fen="4k3/8/8/8/8/8/8/4K2R w K - 0 1"`));
  await board.drag("e1", "g1");
  await expect(board.status).toContainText("Choose where the rook goes");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(board.find(".veil")).toHaveCount(0);
  await board.keys("e1", "g1", "e1");
  await expect(board.status).toContainText("would attack the king on e8");
  await board.keys("e1", "g1", "f1");
  expect(await heard(page, "move")).toMatchObject([{ move: "Kg1/Rf1" }]);
});

test("the detail follows the destination that is pointed at", async ({ open }) => {
  const board = await open(tag(`rules="free" fen="${BISHOP}"`));
  await expect(board.cell("b1")).toHaveAttribute("aria-label", /safe/);
  await board.cell("g1").hover();
  await expect(board.find(".card")).toHaveCount(1);
  await expect(board.find(".card .head")).toContainText("would cross f1");
});

test("every man has a picture", async ({ open }) => {
  for (const [rules, fen] of [
    ["medieval", "qb2k3/8/8/8/8/8/8/QB2K3"],
    ["apothecary-classic", "acem1k4/10/10/10/10/pppppppppp/PPPPPPPPPP/10/10/ACEM1K4"],
    ["apothecary-modern", "dgcw1k4/10/10/10/10/pppppppppp/PPPPPPPPPP/10/10/DGCW1K4"],
  ]) {
    const board = await open(tag(`rules="${rules}" fen="${fen}"`));
    const widths = await board.find(".piece use").evaluateAll((men) => men.map((man) => man.getBBox().width));
    expect(widths.length).toBeGreaterThan(5);
    expect(Math.min(...widths)).toBeGreaterThan(15);
  }
});

test("compare shows every fitting rule set by date, and choosing one switches the board", async ({ open, page }) => {
  const board = await open(tag(`compare fen="${BISHOP}"`));
  const tiles = board.find(".compare button");
  await expect(tiles.nth(9)).toBeVisible();
  await expect(tiles.filter({ hasText: "Capablanca" })).toHaveCount(0);
  await expect(tiles.first()).toContainText("Undated");
  await board.button(/Lombard/).click();
  await expect(board.find("summary")).toHaveText("Lombard leap reconstruction");
  await board.find("summary").click();
  await expect(board.find("details")).toContainText("a2 is doubtful");
  await expect(board.find("[part=piece]")).toHaveCount(19);
  await expectAccessible(page);
});
