// check.html: "Why can't I castle?", from what the visitor has.

import { chessSites } from "./chess-sites.ts";
import { BISHOP, test as base, expect, expectAccessible, SHORT_PHONE, tag, Widget } from "./support.ts";

const GAME = "1. e4 b6 2. g3 Ba6 {Watching f1} 3. Bg2 Nc6 4. Nf3 e6";
const LOST = `${GAME} 5. a3 Qe7 6. Rg1 Qd8`;
const STORY = /From move 5 the bishop on a6 attacked f1.*At move 6 that rook moved/;

async function visit(page, address) {
  await page.goto(address);
  const board = new Widget(page.locator("#board"));
  await expect(board.board).toBeVisible();
  const press = (name) => page.getByRole("button", { name }).first().click();
  return Object.assign(board, {
    press,
    async paste(text) {
      await page.locator("#text").fill(text);
      await page.locator("#text").press("Enter");
    },
    async choose(file) {
      const chooser = page.waitForEvent("filechooser");
      await press("Screenshot or file");
      await (await chooser).setFiles(file);
    },
    linked: (name) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get(name),
    pieces: () => board.find("[role=gridcell]").evaluateAll((all) => all.map((it) => it.ariaLabel).join()),
  });
}

const test = base.extend({
  check: async ({ page, server }, use) => use(await visit(page, `${server.origin}/lab/check.html`)),
  sites: async ({ context }, use) => use(await chessSites(context, LOST)),
});

test("moves, switches and each edit are in the address, and Back and reload keep to it", async ({ check, page }) => {
  await check.paste(GAME);
  await expect(check.find(".moves .bars")).toHaveText("Ba6");
  await check.click("d2", "d3");
  await check.press("Options");
  await page.getByLabel("Touch-move").selectOption("uscf");
  await check.button("Flip").click();
  await expect.poll(() => check.linked("orientation")).toBe("black");
  const played = await check.pieces();
  await page.reload();
  await expect.poll(check.pieces).toBe(played);
  await check.press("Options");
  await expect(page.getByLabel("Touch-move")).toHaveValue("uscf");

  for (const [from, to] of [
    ["a6", "b7"],
    ["b7", "c8"],
  ]) {
    await check.button("Edit").click();
    await check.drag(from, to);
    await check.button("Done").click();
  }
  await expect.poll(() => check.linked("fen")).toContain("r1bqkbnr");
  await expectAccessible(page);
  await page.goBack();
  await expect(check.cell("b7")).toHaveAccessibleName(/bishop/);
  await page.goBack();
  await expect(check.cell("a6")).toHaveAccessibleName(/bishop/);
  await page.goBack();
  await expect.poll(() => check.linked("fen")).toBe(BISHOP);
  await expect(page.getByLabel("Touch-move")).toHaveValue("");
});

test("bad text replaces nothing, and an illegal castle is explained", async ({ check, page }) => {
  for (const text of ["hello there", "8/8/8/8 w", "1. e4 e5 2. Ke3"]) {
    await check.paste(text);
    await expect(page.locator("#trouble")).toContainText(/no game|ranks|Ke3/);
    expect(check.linked("fen")).toBe(BISHOP);
  }
  await check.press("up to that move");
  await expect(check.find(".moves .current")).toHaveText("e5");
  await check.paste(`${GAME} 5. 0-0`);
  await expect(check.status).toContainText("would cross f1");
  await page.reload();
  await expect(check.status).toContainText("would cross f1");
});

test("rules, problem and comparison apply to the visitor's own game", async ({ check, page }) => {
  await check.paste("1. e4 e5 2. Nf3 Nf6");
  await check.press("Options");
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
  await check.press("start position of those rules");
  await expect(check.cell("j1")).toBeVisible();
});

test("what is copied opens the same board", async ({ check, page, context, open }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await check.paste(`[White "A <b>"]\n${GAME} (4... e5 5. d3)`);
  await check.button("e5").click();
  await check.press(/^Share/);
  const [pieces, copied] = [await check.pieces(), {}];
  for (const name of ["link", "FEN", "PGN", "embed code"]) {
    await check.press(`Copy ${name}`);
    await expect(page.locator("#share textarea")).not.toHaveValue(Object.values(copied).at(-1) ?? "");
    copied[name] = await page.evaluate(() => navigator.clipboard.readText());
  }
  expect(copied.PGN).toMatch(/^\[White "A <b>"\].*\{Watching f1\}.*\(4\.\.\. e5 5\.\sd3\)\s\*$/s);
  expect(await (await open(copied["embed code"].replace(/^.*\n.*\n/, ""))).position()).toBe(copied.FEN);
  expect(await (await visit(page, copied.link)).pieces()).toBe(pieces);
});

test("a file of several games, in an old encoding, gets a menu", async ({ check }) => {
  const text = '[White "Réti"]\n1. Nf3 *\n\n[White "Grünfeld"]\n1. d4 *\n';
  await check.choose({ name: "two.pgn", mimeType: "text/plain", buffer: Buffer.from(text, "latin1") });
  await check.find(".games select").selectOption({ label: "Grünfeld" });
  await expect.poll(() => check.linked("pgn")).toContain("1. d4");
});

test("every example opens", async ({ check, page }) => {
  await check.press("Examples");
  const count = await page.locator("#examples a").count();
  expect(count).toBe(8);
  for (let index = 0; index < count; index++) {
    await page.locator("#examples a").nth(index).click();
    await expect(check.find(".card").first()).toBeVisible();
    await expect(check.alert).toHaveCount(0);
    await check.press("Examples");
  }
});

for (const language of ["en", "de", "es", "fr", "pt", "ru", "zh", "ar"]) {
  test(`the list of moves in ${language} can be copied and pasted back`, async ({ page, server, open }) => {
    const pgn = "1. e4 d5 2. exd5 Qxd5!? {Early} (2... Nf6 3. Bb5+) 3. Nc3 Qa5 4. Bc4 Nf6 5. Ke2 Rg8 6. Ke1 Bg4 *";
    const board = await open(tag(`lang="${language}" layout="game" pgn="${pgn}"`));
    const copied = await board.find(".moves").evaluate((list) => {
      getSelection().selectAllChildren(list);
      return getSelection().toString();
    });
    const check = await visit(page, `${server.origin}/lab/check${language === "en" ? "" : `.${language}`}.html`);
    await check.paste(copied);
    await expect
      .poll(() => check.linked("pgn")?.replace(/\s+/g, " "))
      .toMatch(/Qxd5.*\(2\.\.\. Nf6 3\. Bb5\+\).*5\. Ke2 Rg8 6\. Ke1 Bg4/);
  });
}

test("a lichess link is fetched only at the tap, and each failure says where the PGN is", async ({
  check,
  page,
  sites,
}) => {
  for (const [id, told] of [
    ["private0", "keeps that private"],
    ["missing0", "nothing public"],
    ["broken00", "could not get it"],
    ["filtered", "could not get it"],
    ["huge0000", "too large"],
  ]) {
    await check.paste(`https://lichess.org/${id}`);
    await expect(page.getByRole("button", { name: "Get the game from lichess.org" })).toBeFocused();
    expect(sites.asked.join()).not.toContain(id);
    await check.press("Get the game from lichess.org");
    await expect(page.getByRole("alert")).toContainText(new RegExp(`${told}.*Share & export`));
    expect(check.linked("fen")).toBe(BISHOP);
  }
  await check.paste("https://lichess.org/training/N5nr0");
  await check.press("Get the puzzle from lichess.org");
  await expect(check.find(".moves .current")).toHaveText("Qd8");
  await check.paste("https://lichess.org/q7ZvsdUFkey1/white");
  await check.press("Get the game from lichess.org");
  await expect(check.find(".story")).toContainText(STORY);
  expect(sites.asked.join()).not.toContain("key1");

  await check.paste("https://lichess.org/limited0");
  for (let tap = 0; tap < 2; tap++) {
    await check.press("Get the game from lichess.org");
    await expect(page.getByRole("alert")).toContainText("Wait a minute");
  }
  expect(sites.asked.filter((path) => path.includes("limited0"))).toHaveLength(1);
});

test("a site that never answers is given up on", async ({ check, page, sites }) => {
  await page.evaluate(() => {
    const timeout = AbortSignal.timeout;
    AbortSignal.timeout = (ms) => timeout.call(AbortSignal, ms / 20);
  });
  await check.paste("https://lichess.org/slow0000");
  await page.getByRole("button", { name: "Get the game from lichess.org" }).dblclick();
  await expect(page.getByRole("alert")).toContainText("took too long");
  expect(sites.asked).toHaveLength(1);
});

test("a chess.com game is found in its player's archives, one request at a time", async ({ check, page, sites }) => {
  await check.paste("https://www.chess.com/game/live/77");
  for (const name of ["nobody", "Sam"]) {
    await page.getByLabel("user name").fill(name);
    await check.press("Get the game from chess.com");
    if (name === "nobody") await expect(page.getByRole("alert")).toContainText(/no player called nobody.*Share/);
  }
  await expect(check.find(".story")).toContainText(STORY);
  expect(sites.asked.slice(1)).toEqual(["archives", "2026/03", "2026/02"].map((it) => `/pub/player/sam/games/${it}`));
  expect(sites.mostAtOnce).toBe(1);
});

test("the teacher's Import takes a study's link", async ({ page, server, sites }) => {
  await page.goto(`${server.origin}/lab/teacher.html`);
  await page.locator("#import summary").click();
  await page.locator("#study").fill("https://lichess.org/study/Y9Aj5y3j");
  await page.getByRole("button", { name: "Import", exact: true }).click();
  await expect(page.getByRole("button", { name: "Get the study from lichess.org" })).toBeVisible();
  expect(sites.asked).toEqual([]);
  await page.getByRole("button", { name: "Get the study from lichess.org" }).click();
  await expect(page.locator("#items > li")).toHaveCount(2);
  expect(sites.asked).toEqual(["/api/study/Y9Aj5y3j.pgn?orientation=true"]);
});

test("a screenshot is read either way up, beside its picture, and nothing is taken to be unmoved", async ({
  page,
  server,
  open,
}) => {
  const placement = "r3k2r/ppq2ppp/2n2n2/3p4/1b1P2b1/2N1BN2/PP3PPP/R2QK2R";
  await open(tag(`fen="${placement} w KQkq" orientation="black" marks="Ga2a4"`));
  const buffer = await page.screenshot({ type: "jpeg", quality: 60 });
  const check = await visit(page, `${server.origin}/lab/check.html`);
  await check.choose({ name: "shot.jpg", mimeType: "image/jpeg", buffer });
  await expect(check.find(".original")).toBeVisible();
  await expect.poll(() => check.linked("pieces-at")).toBe(placement);
  await expectAccessible(page);
  await check.click("a2");
  await check.find(".mending.all").getByRole("button", { name: "empty" }).click();
  await check.button(/^White$/).click();
  await expect(check.find(".story").first()).toContainText("must have moved before");
  await page.getByRole("group", { name: "king ever moved" }).getByRole("button", { name: "Yes" }).click();
  await page.reload();
  await expect(check.find(".story").first()).toContainText("Never again: your king has moved");
  await expect(check.cell("a2")).toHaveAccessibleName("a2, empty");
});

test("a picture with no board, a damaged one and a huge one each get a plain answer", async ({ check, page }) => {
  const svg = (side) =>
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}"><circle r="99"/></svg>`);
  for (const [mimeType, buffer, told] of [
    ["image/svg+xml", svg(300), "no chessboard"],
    ["image/png", Buffer.from("not a picture"), "cannot open"],
    ["image/svg+xml", svg(9000), "30 megapixels"],
  ]) {
    await check.choose({ name: "picture", mimeType, buffer });
    await expect(page.locator("#trouble")).toContainText(told);
  }
});

test.describe("on a short phone", () => {
  test.use(SHORT_PHONE);

  test("four taps lead from the home page to the reason", async ({ page, context, server, sites }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.goto(`${server.origin}/lab/index.html`);
    await page.evaluate(() => navigator.clipboard.writeText("https://lichess.org/q7ZvsdUF"));
    const button = (name) => page.getByRole("button", { name });
    for (const target of [
      page.getByRole("link", { name: "in my game" }),
      button("Paste"),
      button("from lichess.org"),
      button(/^White/),
    ]) {
      await expect(target).toBeInViewport({ ratio: 1 });
      await target.tap();
    }
    await expect(page.locator(".story")).toContainText(STORY);
    for (const part of [".story", "[data-square=f1]", "[data-square=a6]"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.95 });
    expect(sites.asked).toHaveLength(1);
    await expectAccessible(page);
    await page.getByRole("button", { name: /Kingside, at move 7: Never again/ }).tap();
    await expect(page.locator(".moves .current")).toHaveText("Qd8");
  });

  test("a wooden board takes a few questions, and a double tap answers one", async ({ check, page }) => {
    for (const name of ["Wooden board", /^Black$/, /^Queenside$/]) await check.press(name);
    await check.button(/^No$/).dblclick();
    await expect(check.find(".answer")).toContainText("Question 2 of 4");
    for (const asked of ["between", "in check"]) {
      await expect(check.find(".question")).toContainText(asked);
      await check.press(/^No$/);
    }
    await expect(check.find(".question")).toContainText("d8 or c8");
    await expect(check.button(/^Yes$/)).toBeInViewport({ ratio: 1 });
    await check.press(/^Yes$/);
    await page.reload();
    await expect(check.find(".story")).toContainText("may not cross");
    await page.goBack();
    await expect(check.find(".question")).toContainText("d8 or c8");
    await expectAccessible(page);
  });

  test("a tile changes a board that is in sight", async ({ check, page }) => {
    await check.press("Options");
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
  const check = await visit(page, `${server.origin}/lab/check.fr.html`);
  await check.paste("4k3/p7/8/8/8/8/8/4K2R w K - 0 1 1. Rf1");
  await expect.poll(() => check.linked("pgn")).toContain("Kf1");
  await check.paste("4k3/8/8/8/8/8/4K3 w - - 0 1");
  await expect(page.locator("#trouble")).toContainText("rangées");
});
