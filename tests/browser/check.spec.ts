// check.html: the visitor's own game.

import { BISHOP, test as base, expect, expectAccessible, SHORT_PHONE, Widget } from "./support.ts";

const GAME = "1. e4 b6 2. g3 Ba6 {Watching f1} 3. Bg2 Nc6 4. Nf3 e6";

const test = base.extend({
  check: async ({ page, server }, use) => {
    await page.goto(`${server.origin}/lab/check.html`);
    const board = new Widget(page.locator("#board"));
    await board.ready();
    board.paste = async (text) => {
      await page.getByLabel("Paste a FEN").fill(text);
      await page.getByRole("button", { name: "Show", exact: true }).click();
    };
    board.linked = (name) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get(name);
    await use(board);
  },
});

test("moves, switches and edits are in the address, and Back and reload keep to it", async ({ check, page }) => {
  await check.paste(GAME);
  await expect(check.find(".moves .bars")).toHaveText("Ba6");
  await check.click("d2", "d3");
  await page.getByLabel("Touch-move").selectOption("uscf");
  await check.button("Flip").click();
  await expect.poll(() => check.linked("orientation")).toBe("black");
  const played = await check.position();
  await page.reload();
  await expect.poll(check.position).toBe(played);
  await expect(page.getByLabel("Touch-move")).toHaveValue("uscf");

  await check.button("Edit").click();
  await check.drag("a6", "b7");
  await check.drag("b7", "c8");
  await expect.poll(() => check.linked("fen")).toContain("r1bqkbnr");
  await expectAccessible(page);
  await page.goBack();
  await expect.poll(check.position).toBe(played);
  await page.goBack();
  await expect.poll(check.position).toBe(BISHOP);
  await expect(page.getByLabel("Touch-move")).toHaveValue("");
});

test("bad text replaces nothing, and an illegal castle is explained", async ({ check, page }) => {
  for (const text of ["hello there", "8/8/8 w", "1. e4 e5 2. Ke3"]) {
    await check.paste(text);
    await expect(page.locator("#trouble")).toContainText(/hello|8\/8|ranks|Ke3/);
    expect(await check.position()).toBe(BISHOP);
  }
  await page.getByRole("button", { name: "up to that move" }).click();
  await expect(check.find(".moves .current")).toHaveText("e5");
  await check.paste(`${GAME} 5. 0-0`);
  await expect(check.status).toContainText("would cross f1");
  await page.reload();
  await expect(check.status).toContainText("would cross f1");
});

test("rules, problem and comparison apply to the visitor's own game", async ({ check, page }) => {
  await check.paste("1. e4 e5 2. Nf3 Nf6");
  await page.getByLabel("Compare all").check();
  await check.find('[data-rules="medieval"]').click();
  await expect(page.getByLabel(/^Rules/)).toHaveValue("medieval");
  await expect(check.find(".moves")).toContainText("Nf6");
  await page.getByLabel(/^Rules/).selectOption("standard");
  await page.getByLabel("chess problem").check();
  await expect(check.find(".proof")).toHaveCount(4);
  await page.getByLabel("chess problem").uncheck();
  await expect(check.find(".moves")).toContainText("Nf6");
  await page.getByLabel(/^Rules/).selectOption("capablanca");
  await expect(page.getByLabel(/^Rules/)).toHaveValue("standard");
  await page.getByRole("button", { name: "start position of those rules" }).click();
  await expect(check.cell("j1")).toBeVisible();
});

test("what is copied opens the same board", async ({ check, page, context, open }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await check.paste(`[White "A <b>"]\n${GAME} (4... e5 5. d3)`);
  await check.button("e5").click();
  const [fen, copied] = [await check.position(), {}];
  for (const name of ["link", "FEN", "PGN", "embed code"]) {
    await page.getByRole("button", { name: `Copy ${name}` }).click();
    await expect(page.locator("#copied")).toContainText("Copied");
    copied[name] = await page.evaluate(() => navigator.clipboard.readText());
  }
  expect(copied.FEN).toBe(fen);
  expect(copied.PGN).toMatch(/^\[White "A <b>"\].*\{Watching f1\}.*\(4\.\.\. e5 5\.\sd3\)\s\*$/s);
  expect(await (await open(copied["embed code"].replace(/.*\n/, ""))).position()).toBe(fen);
  await page.goto(copied.link);
  await expect.poll(check.position).toBe(fen);
});

test("a file of several games, in an old encoding, gets a menu", async ({ check, page }) => {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open file" }).click();
  const text = '[White "Réti"]\n1. Nf3 *\n\n[White "Grünfeld"]\n1. d4 *\n';
  await (await chooser).setFiles({ name: "two.pgn", mimeType: "text/plain", buffer: Buffer.from(text, "latin1") });
  await check.find(".games select").selectOption({ label: "Grünfeld" });
  await expect.poll(() => check.linked("pgn")).toContain("1. d4");
});

test("every example opens", async ({ check, page }) => {
  for (const example of await page.locator("#examples a").all()) {
    await example.click();
    await expect(check.find(".card").first()).toBeVisible();
    await expect(check.alert).toHaveCount(0);
  }
});

test.describe("on a short phone", () => {
  test.use(SHORT_PHONE);

  test("a tile changes a board that is in sight", async ({ check, page }) => {
    await page.getByRole("button", { name: "Options" }).click();
    await page.getByLabel("Compare all").check();
    const tile = check.find('[data-rules="free"]');
    await tile.evaluate((it) => it.scrollIntoView({ block: "end" }));
    const before = await tile.boundingBox();
    await page.touchscreen.tap(before.x + 30, before.y + before.height - 20);
    await expect(tile).toHaveAttribute("aria-pressed", "true");
    await expect(check.board).toBeInViewport({ ratio: 0.95 });
    expect(Math.abs((await tile.boundingBox()).y - before.y)).toBeLessThan(2);
  });
});

test("a French page reads French letters, and says in French what it cannot read", async ({ page, server }) => {
  await page.goto(`${server.origin}/lab/check.fr.html`);
  const paste = (text) =>
    page
      .locator("#text")
      .fill(text)
      .then(() => page.locator("#text").press("Enter"));
  await paste("4k3/p7/8/8/8/8/8/4K2R w K - 0 1 1. Rf1");
  await expect.poll(new Widget(page.locator("#board")).position).toContain("/5K1R b");
  await paste("4k3/8/8/8/8/8/4K3 w - - 0 1");
  await expect(page.locator("#trouble")).toContainText("rangées");
});
