import { BISHOP, call, expect, expectAccessible, heard, LONG_CASTLED, tag, test } from "./support.ts";

const under = (code) => tag(`fen="${BISHOP}" touch-move="${code}"`);
const lastRuling = async (page) => (await heard(page, "ruling")).at(-1);

const WAYS = {
  drag: { move: (board, from, to) => board.drag(from, to), touch: (board, square) => board.drag(square, square) },
  tap: { move: (board, from, to) => board.tap(from, to), touch: (board, square) => board.tap(square) },
  keyboard: { move: (board, from, to) => board.keys(from, to), touch: (board, square) => board.keys(square) },
};

test.use({ hasTouch: true });

for (const [name, { move, touch }] of Object.entries(WAYS)) {
  test(`${name}: the king is put down, and the rook must follow`, async ({ open, page }) => {
    const board = await open(under("fide"));
    await move(board, "e1", "c1");
    await expect(board.cell("c1")).toHaveAttribute("aria-label", /white king, move not finished/);
    expect(await board.position()).toBe(BISHOP);
    await move(board, "a1", "d1");
    expect(await board.position()).toBe(LONG_CASTLED);
    expect(await lastRuling(page)).toMatchObject({ played: "O-O-O" });
  });

  test(`${name}: the rook first costs the castle, and undo gives another try`, async ({ open, page }) => {
    const board = await open(under("uscf"));
    await touch(board, "a1");
    await move(board, "e1", "c1");
    await expect(board.status).toContainText("you must move the rook on a1. US Chess 10I2");
    await expect(board.find(".elsewhere")).toContainText("US Chess variation");
    expect(await lastRuling(page)).toMatchObject({ allowed: ["Rb1", "Rc1", "Rd1"], played: null });
    await board.button("Undo").click();
    await move(board, "a2", "a3");
    expect(await heard(page, "move")).toMatchObject([{ move: "a3" }]);
  });

  test(`${name}: after an illegal castle the king must move, and the clock costs time`, async ({ open, page }) => {
    const board = await open(under("fide"));
    await move(board, "e1", "g1");
    await expect(board.status).toContainText("bishop on c4");
    expect(await lastRuling(page)).toMatchObject({ allowed: ["Kd1", "Kd2", "O-O-O"], penalty: null });
    await board.button("Press the clock").click();
    await expect(board.status).toContainText("2 more minutes");
  });

  test(`${name}: under the variation the king may follow its rook`, async ({ open }) => {
    const board = await open(under("uscf-variation"));
    await move(board, "a1", "d1");
    await move(board, "e1", "c1");
    expect(await board.position()).toBe(LONG_CASTLED);
    await expect(board.status).toContainText("the tournament director decides");
  });
}

test("adjusting, focusing and a cancelled drag bind nothing", async ({ open, page }) => {
  const board = await open(under("fide"));
  await board.cell("h1").focus();
  await board.swipe("h1", "h4", "touchCancel");
  expect(await heard(page, "ruling")).toEqual([]);
  await board.button("I adjust").click();
  await board.tap("h1");
  expect((await lastRuling(page)).rule).toContain("4.2.1");
  await board.tap("a2", "a3");
  expect(await heard(page, "move")).toMatchObject([{ move: "a3" }]);
});

test("two fingers, or the control, touch both men at once", async ({ open, page }) => {
  const board = await open(under("fide"));
  const cdp = await page.context().newCDPSession(page);
  const [rook, king] = [
    { ...(await board.centre("a1")), id: 1 },
    { ...(await board.centre("e1")), id: 2 },
  ];
  for (const [type, touchPoints] of [
    ["touchStart", [rook]],
    ["touchStart", [rook, king]],
    ["touchEnd", []],
  ]) {
    await cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await expect.poll(() => heard(page, "ruling")).toMatchObject([{ allowed: ["O-O-O"] }]);
  await board.button("Undo").click();
  await board.button("Two hands").click();
  await board.button("King and a1 at once").click();
  await expectAccessible(page);
  await board.tap("e1", "c1", "a1", "d1");
  await board.button("Press the clock").click();
  expect(await lastRuling(page)).toMatchObject({ played: "O-O-O", rule: "FIDE 7.5.4", penalty: expect.any(String) });
});

test("arbitrate() needs no element, and refuses bad actions", async ({ open, page }) => {
  await open("", { wait: false });
  const rule = (actions) => call(page, "arbitrate", { fen: BISHOP, touchMove: "fide", actions });
  expect(await rule([{ hands: 2 }, { touch: ["a1", "e1"] }, { place: ["e1", "c1"] }])).toMatchObject({
    allowed: ["O-O-O"],
  });
  for (const bad of [null, {}, { touch: "e1\nclock true" }, { touch: "e5" }, { place: "e1" }]) {
    expect(await rule([bad])).toMatchObject({ code: "bad-action" });
  }
  expect(await rule("touch")).toMatchObject({ code: "bad-value" });
});

test("a typed castle is made with both pieces, under the arbiter's eye", async ({ page, open }) => {
  const board = await open('<castling-board touch-move="fide">4k3/8/8/8/8/8/8/4K2R w K - 0 1</castling-board>');
  const field = page.getByRole("textbox", { name: "Type a move" });
  expect((await field.boundingBox()).height).toBeLessThan(20);
  await field.focus();
  await page.keyboard.type("0-0\n");
  await expect(board.status).toContainText("short castling");
  expect((await field.boundingBox()).height).toBeGreaterThan(24);
});

test("a typed move ends an open choice, and keys work on a Russian keyboard", async ({ page, open }) => {
  const board = await open("<castling-board>8/1P5k/8/8/8/8/8/4K3 w - - 0 1</castling-board>");
  await board.drag("b7", "b8");
  await page.getByRole("textbox", { name: "Type a move" }).focus();
  await page.keyboard.type("b8=Q\n");
  await expect(board.cell("b8")).toHaveAccessibleName(/white queen/);
  await board.cell("b8").focus();
  await board.cell("b8").dispatchEvent("keydown", { key: "ы", code: "KeyS" });
  await expect(board.find(".frame [aria-live]")).toHaveText("White: king e1; queen b8. Black: king h7.");
});
