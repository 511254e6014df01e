import { BISHOP, call, expect, heard, LONG_CASTLED, tag, test, Widget } from "./support.ts";

test("explain() needs no element, and rejects with a code", async ({ open, page }) => {
  await open("", { wait: false });
  expect(await call(page, "explain", { fen: BISHOP })).toMatchObject({
    rules: "standard",
    fen: BISHOP,
    castles: [{ legal: false, obstacles: [{ kind: "through-check", square: "f1", by: ["c4"] }] }, { legal: true }],
    notes: [],
  });
  expect(await call(page, "explain", { pgn: "1. e4 e5 2. O-O" })).toMatchObject({ code: "illegal-castle" });
  expect(await call(page, "explain", { pgn: "e4 ".repeat(400_000) })).toMatchObject({ code: "too-large" });
  for (const bad of [{ fen: 7 }, "e4", null])
    expect(await call(page, "explain", bad)).toMatchObject({ code: "bad-value" });
});

test("the members of a board", async ({ open }) => {
  const board = await open(tag());
  const seen = await board.element.evaluate(async (element) => {
    const refusal = await element.play("O-O").catch((error) => [error instanceof Error, error.code]);
    await element.play("e1c1");
    const [played, { fen }] = [element.position, await element.explain()];
    await element.undo();
    const undone = element.position;
    await element.play("a3");
    await element.reset();
    return { refusal, played, fen, undone, reset: element.position };
  });
  expect(seen).toEqual({
    refusal: [true, "illegal-castle"],
    played: LONG_CASTLED,
    fen: LONG_CASTLED,
    undone: BISHOP,
    reset: BISHOP,
  });
});

test("attributes are live, and those set together are read together", async ({ open, page }) => {
  const board = await open(tag(`pgn="1. e4"`));
  const position = await board.element.evaluate((element, fen) => {
    element.setAttribute("fen", fen);
    element.setAttribute("pgn", "1. O-O-O");
    return element.position;
  }, BISHOP);
  expect(position).toBe(LONG_CASTLED);
  await board.set("ply", "0");
  await expect(board.cell("e1")).toHaveAttribute("aria-label", /white king/);
  await board.set("orientation", "black");
  await expect(board.find("[role=gridcell]").first()).toHaveAttribute("data-square", "h1");
  expect(await heard(page, "error")).toEqual([]);
});

test("a listener may call back into the board", async ({ open }) => {
  const board = await open(tag());
  await board.element.evaluate((element) => element.addEventListener("castling-move", () => element.undo()));
  await board.drag("e1", "c1");
  await expect.poll(board.position).toBe(BISHOP);
});

test("a board keeps its game when it is removed and put back, and works off the page", async ({ open }) => {
  const board = await open(tag());
  await board.element.evaluate(async (element) => {
    element.remove();
    await element.play("O-O-O");
    for (let i = 0; i < 3; i++) document.body.append(element);
  });
  await expect(board.find("[role=grid]")).toHaveCount(1);
  await board.drag("e8", "g8");
  expect(await board.position()).toMatch(/^r4rk1.*2KR3R w/);
});

test("one bad board never harms another, and the wasm is fetched once", async ({ open, page }) => {
  const fetched = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && fetched.push(request.url()));
  const bad = await open(tag(`fen="8/8/8/8/8/8/8 w"`) + tag());
  await expect(bad.alert).toHaveText("The FEN has 7 ranks instead of 8.");
  expect(await bad.position()).toBeNull();
  expect(await heard(page, "error")).toMatchObject([{ code: "bad-fen" }]);
  const good = new Widget(page.locator("castling-board").last());
  await good.ready();
  await good.click("e1", "c1");
  expect(await good.position()).toBe(LONG_CASTLED);
  await bad.set("fen", BISHOP);
  await expect(bad.alert).toHaveCount(0);
  expect(fetched.filter((url) => url.includes(".board."))).toHaveLength(1);
});

test("notes on the input are shown", async ({ open }) => {
  const board = await open(tag(`fen="r3k2r/8/8/8/8/8/8/R3K2R"`));
  await expect(board.find(".notes")).toContainText("White is to move");
});

test("a plain board takes on an arbiter, a comparison and a problem, and keeps its game", async ({ open, page }) => {
  const fetched = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && fetched.push(request.url().split(".").at(-3)));
  const board = await open(tag());
  await board.click("a2", "a3", "a7", "a6");
  await board.button("Flip").click();
  const [played, events] = [await board.position(), await page.evaluate(() => heard.length)];
  expect(fetched).toEqual(["board"]);

  await board.set("touch-move", "fide");
  expect(await board.position()).toBe(played);
  await expect(board.button("I adjust")).toBeVisible();
  expect([await board.position(), await page.evaluate(() => heard.length)]).toEqual([played, events]);
  await expect(board.find("[role=gridcell]").first()).toHaveAttribute("data-square", "h1");
  await expect(board.find("[role=grid]")).toHaveCount(1);
  await board.click("h1");
  expect(await heard(page, "ruling")).toHaveLength(1);
  await board.set("compare", "");
  await expect(board.button(/Lombard/)).toBeVisible();
  await board.button("Reset").click();
  expect([await board.position(), fetched]).toEqual([BISHOP, ["board"]]);

  const plain = await open(tag());
  const explained = await plain.element.evaluate((element) => {
    element.setAttribute("problem", "");
    element.setAttribute("fen", "r3k3/p1p5/Q3K3/8/8/8/8/8 w q - 0 1");
    return element.explain();
  });
  expect(explained.fen).toContain(" w - ");
});

test("if the reader cannot be fetched, the board says so, and tries again when asked", async ({ open, page }) => {
  await page.route("**/*.reader.*.wasm", (route) => route.fulfill({ status: 403 }));
  const board = await open(tag(""));
  await board.set("pgn", "1. Sf3");
  await expect(board.alert).toContainText("did not load");
  await expect(board.ready()).rejects.toThrow("did not load");
  await page.unrouteAll();
  await board.button("Try again").click();
  await expect(board.find(".moves .current")).toHaveText("1. Nf3");
  await expect(board.alert).toHaveCount(0);
});
