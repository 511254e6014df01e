import { BISHOP, expect, heard, LONG_CASTLED, PHONE, tag, test } from "./support.ts";

const WAYS = {
  "mouse drag": (board, from, to) => board.drag(from, to),
  "two clicks": (board, from, to) => board.click(from, to),
  "two taps": (board, from, to) => board.tap(from, to),
  "finger drag": (board, from, to) => board.swipe(from, to),
  keyboard: (board, from, to) => board.keys(from, to),
  "screen reader clicks": async (board, ...squares) => {
    for (const square of squares) await board.cell(square).evaluate((cell) => cell.click());
  },
  pen: async (board, from, to) => {
    const cdp = await board.page.context().newCDPSession(board.page);
    for (const [type, square] of [
      ["mousePressed", from],
      ["mouseMoved", to],
      ["mouseReleased", to],
    ]) {
      const point = await board.centre(square);
      await cdp.send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount: 1, pointerType: "pen" });
    }
  },
};

test.use({ hasTouch: true });

for (const [name, move] of Object.entries(WAYS)) {
  test(`${name}: an illegal castle is explained, and a legal one is played`, async ({ open, page }) => {
    const board = await open(tag());
    await move(board, "e1", "g1");
    await expect(board.status).toContainText("your king would cross f1, and the bishop on c4 attacks it");
    await expect(board.status).toContainText("e1 safe, f1 attacked.");
    await expect(board.find(".arrow.attacked")).toHaveCount(1);
    await expect(board.find(".board :is(.ghost, .safe)")).toHaveCount(0);
    expect(await board.position()).toBe(BISHOP);
    expect(await heard(page, "refused")).toMatchObject([{ notation: "O-O", legal: false }]);

    await move(board, "e1", "a1");
    await expect.poll(board.position).toBe(LONG_CASTLED);
    expect(await heard(page, "move")).toMatchObject([
      { move: "O-O-O", fen: LONG_CASTLED, castle: { wing: "queenside" } },
    ]);
  });
}

test("the held man follows the pointer, and returns when dropped off the board", async ({ open, page }) => {
  const board = await open(tag());
  const [from, over] = [await board.centre("e1"), await board.centre("e5")];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(over.x, over.y, { steps: 3 });
  const held = await board.find(".piece[style]").boundingBox();
  expect(Math.hypot(held.x + held.width / 2 - over.x, held.y + held.height / 2 - over.y)).toBeLessThan(8);
  await page.mouse.move(900, 5);
  await page.mouse.up();
  await expect(board.find(".piece[style], [aria-selected=true]")).toHaveCount(0);
  expect(await board.position()).toBe(BISHOP);
});

test("the grid is one tab stop, and Escape cancels", async ({ open, page }) => {
  const board = await open(tag());
  await page.getByRole("textbox", { name: "Type a move" }).focus();
  await page.keyboard.press("Tab");
  await expect(board.cell("e1")).toBeFocused();
  await page.keyboard.press("Space");
  await expect(board.cell("e1")).toHaveAttribute("aria-selected", "true");
  await page.keyboard.press("Escape");
  await expect(board.cell("e1")).toHaveAttribute("aria-selected", "false");
  await page.keyboard.press("Tab");
  await expect(board.button("Undo")).toBeFocused();
});

test("a flipped board takes drags and arrow keys as they are seen", async ({ open, page }) => {
  const board = await open(tag());
  await board.button("Flip").click();
  expect((await board.centre("a1")).x).toBeGreaterThan((await board.centre("h1")).x);
  await board.cell("e1").focus();
  await page.keyboard.press("ArrowDown");
  await expect(board.cell("e2")).toBeFocused();
  await board.drag("e1", "c1");
  expect(await board.position()).toBe(LONG_CASTLED);
});

test("a promotion is chosen on the board", async ({ open, page }) => {
  const board = await open(tag(`fen="8/P6k/8/8/8/8/8/K7 w - - 0 1"`));
  await board.keys("a7", "a8");
  await expect(board.cell("a7")).toHaveAttribute("aria-label", /choose rook/);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  expect(await heard(page, "move")).toMatchObject([{ move: "a8=R", castle: null }]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a swipe on an empty square scrolls, and a cancelled drag moves nothing", async ({ open, page }) => {
    const board = await open(tag(), { css: "body{height:300vh}" });
    await board.swipe("e1", "c1", "touchCancel");
    expect(await board.position()).toBe(BISHOP);
    await board.swipe("e3", "e8");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);
  });
});

test("keys that outrun the view are not misread", async ({ open }) => {
  const board = await open(tag());
  await board.cell("e1").evaluate((cell) => {
    for (const key of ["Enter", "ArrowLeft", "ArrowLeft", "Enter"]) {
      cell.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, composed: true }));
    }
  });
  await expect.poll(board.position).toBe(LONG_CASTLED);
});
