import { BISHOP, expect, expectAccessible, heard, tag, test } from "./support.ts";

test("pointing at a line, or focusing it, lights its marks alone", async ({ open, page }) => {
  const board = await open(tag());
  await board.button(/Kingside/).click();
  await board.find("li").filter({ hasText: "lands on a safe square" }).first().hover();
  await expect(board.find(".arrow")).toHaveCount(0);
  await expect(board.cell("g1")).toHaveAttribute("aria-label", "g1, empty, marked");
  await page.mouse.move(0, 0);
  await board.find("li").filter({ hasText: "Crosses f1" }).focus();
  await expect(board.find(".arrow")).toHaveCount(1);
  await expect(board.cell("g1")).toHaveAttribute("aria-label", "g1, empty");
});

test("a suspicious castle says why it is legal", async ({ open }) => {
  const board = await open(tag(`fen="4k3/8/2b5/8/8/8/8/4K2R w K - 0 1" hints="on-attempt"`));
  await expect(board.find(".card, .arrow")).toHaveCount(0);
  await board.drag("e1", "g1");
  await expect(board.status).toContainText("only the king has to be safe");
});

test("with hints off nothing gives the answer away", async ({ open }) => {
  const board = await open(tag(`fen="${BISHOP}" hints="off"`));
  await board.click("e1");
  await expect(board.find(".target")).toHaveCount(0);
  await board.click("g1");
  await expect(board.find(".card, .arrow, .ghost")).toHaveCount(0);
  expect(await board.element.ariaSnapshot()).not.toMatch(/attack|safe|allowed|not now|possible/i);
});

test("the waiting side's castling can be looked at", async ({ open }) => {
  const board = await open(tag(`fen="r3k2r/8/8/2B5/8/8/8/4K3 w kq - 0 1"`));
  await board.button("Look at Black").click();
  await expect(board.button(/Kingside/)).toContainText("Black's king would cross f8");
});

test("a game can be stepped through, with its comments as text", async ({ open, page }) => {
  const board = await open(tag(`pgn="1. e4 {&lt;img src=x&gt; opens} e5 2. Ke2" ply="0"`));
  await board.button("Next move").click();
  await expect(board.find(".comment")).toHaveText("<img src=x> opens");
  await board.button("1. e4").focus();
  await page.keyboard.press("End");
  await expect(board.button(/^2. +king e2/)).toBeFocused();
  await board.button("Undo").click();
  expect(await board.position()).toContain(" w KQkq");
  await board.button("Reset").click();
  await expect(board.button("Start")).toHaveAttribute("aria-current", "true");
  expect(await heard(page, "move")).toEqual([]);
  await expectAccessible(page);
});

test("a Chess960 start is chosen by number or at random", async ({ open }) => {
  const board = await open(tag(`rules="chess960"`));
  const number = board.element.getByLabel("Chess960 start");
  await number.fill("0");
  await number.press("Enter");
  await expect.poll(board.position).toMatch(/^bbqnnrkr/);
  const seen = new Set();
  for (let i = 0; i < 4; i++) {
    await board.button("Shuffle").click();
    seen.add(await board.position());
  }
  expect(seen.size).toBeGreaterThan(1);
});

test("a legal castle slides the king and then the rook, unless motion is reduced", async ({ open, page }) => {
  const board = await open(tag());
  const delays = () =>
    board.element.evaluate(async (element) => {
      await element.reset();
      await element.play("O-O-O");
      return element.shadowRoot.getAnimations().map((animation) => animation.effect.getTiming().delay > 0);
    });
  expect(await delays()).toEqual([false, true]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await delays()).toEqual([]);
});
