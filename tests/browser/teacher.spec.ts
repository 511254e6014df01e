import { readFileSync } from "node:fs";
import { downloaded, HOSTILE, makeSet, openTeacher, press } from "./classroom.ts";
import { BISHOP, expect, expectAccessible, expectNoSidewaysScroll, PHONE, test, Widget } from "./support.ts";

const SET = readFileSync("tests/cases/set-v1.json");

async function choose(page, button, name, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
}

/** What the editor adds to the set. */
async function fenOf({ page }) {
  const items = () => page.evaluate(() => JSON.parse(localStorage["castling-lab:teacher-set"]).items);
  const count = await page.locator("#items li").count();
  await press(page, "Add to the set");
  await expect(page.locator("#items li")).toHaveCount(count + 1);
  return (await items()).at(-1).fen;
}

test("the editor takes drags from the palette, drags on the board and keys, and judges each", async ({
  page,
  server,
}) => {
  const editor = await openTeacher(page, server);
  await editor.button("black bishop").dragTo(editor.cell("a6"));
  await expect(editor.find(".verdicts")).toContainText("the bishop on a6");
  await editor.drag("a6", "c4");
  expect(await fenOf(editor)).toBe(BISHOP);
  await editor.button("white king").press("Enter");
  await editor.keys("d4");
  await expect(editor.alert).toContainText("2 kings");
  await press(page, "Add to the set");
  await expect(page.locator("#add-alerts")).toContainText("2 kings");
  await expectAccessible(page);
  await editor.keys("d4");
  await page.getByRole("checkbox", { name: "White kingside" }).press("Space");
  await press(page, "Black");
  expect(await fenOf(editor)).toBe(BISHOP.replace("w KQkq", "b Qkq"));
  await page.getByLabel("Rules").selectOption("apothecary-modern");
  await expect(editor.element.getByRole("gridcell")).toHaveCount(100);
  await editor.button("Undo").click();
  await expect(page.getByLabel("Rules")).toHaveValue("standard");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the editor works by touch, and no tab scrolls sideways", async ({ page, server }) => {
    const editor = await openTeacher(page, server);
    await editor.button("black bishop").tap();
    await editor.tap("a6");
    await editor.swipe("a6", "c4");
    expect(await fenOf(editor)).toBe(BISHOP);
    await page.getByLabel("Rules").selectOption("apothecary-classic");
    for (const tab of ["Position", "Game", "Lesson", "Quiz"]) {
      await press(page, tab);
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
    }
  });
});

test("a file opens in each encoding, or dropped, and a button jumps to its moments", async ({ page, server }) => {
  await openTeacher(page, server);
  const text = `[Event "Café"]\r\n\r\n1. d4 *\r\n\r\n[White "Müller"]\r\n\r\n1. e4 b6 2. g3 Ba6 3. Bg2 Nf6 4. Nf3 e6 5. Rg1 Be7 *`;
  const utf16 = (words) => Buffer.from(words, "utf16le");
  const files = [
    Buffer.from(text),
    Buffer.from(`\ufeff${text}`),
    utf16(`\ufeff${text}`),
    utf16(text).swap16(),
    Buffer.from(text, "latin1"),
  ];
  await press(page, "Game");
  const review = new Widget(page.locator("#review"));
  for (const buffer of files) {
    await page.locator("#pasted").fill(BISHOP);
    await expect(page.locator("#games option")).toHaveCount(1);
    await choose(page, "Open a .pgn or .fen file", "games.pgn", buffer);
    await expect(page.locator("#games option")).toHaveText(["1. Café", "2. Müller"]);
    await page.locator("#pasted").fill("");
  }
  await page.locator("#games").selectOption("2. Müller");
  await review.button("Next moment").click();
  await expect(review.find(".moments")).toContainText("bars White's O-O");
  await review.button("Next moment").click();
  await expect(review.find(".verdicts")).toContainText("5. Rg1");
  await expectAccessible(page);

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["4k2P/8/8/8/8/8/8/4K2R w K"], "broken.fen"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expect(review.alert).toContainText("pawn on h8");
  await press(page, "Change it in the editor");
  await expect(page.locator("#editor").getByRole("alert")).toContainText("pawn on h8");
});

test("a set is ordered, edited, kept, saved and opened, and a damaged file leaves it alone", async ({
  page,
  server,
}, info) => {
  await makeSet(page, server);
  await press(page, "Quiz");
  await page.getByLabel("Questions").fill("3");
  await press(page, "Add to the set");
  await press(page, "Move item 3 up");
  await expect(page.getByRole("button", { name: "Move item 2 up" })).toBeFocused();
  await page.getByRole("button", { name: "Edit 2. Quiz" }).click();
  await page.getByLabel("Questions").fill("4");
  await press(page, "Replace item 2");
  await press(page, "Remove item 1");
  await press(page.locator("#set"), "Undo");
  const items = [`1. Question ${HOSTILE}`, "2. Quiz 4 questions", `3. Board ${HOSTILE}`];
  await page.reload();
  await expect(page.locator("#items li")).toContainText(items);

  const { bytes } = await downloaded(page, "Save set", info.outputDir);
  await choose(page, "Open set", "cut.json", SET.subarray(0, 200));
  await expect(page.locator("#set-alerts")).toContainText("ends too soon");
  await expect(page.locator("#items li")).toContainText(items);
  await choose(page, "Open set", "club.json", SET);
  await expect(page.locator("#items li")).toHaveCount(4);
  await choose(page, "Open set", "mine.json", bytes);
  await expect(page.locator("#items li")).toContainText(items);
  await expect(page.getByLabel("Title")).toHaveValue(HOSTILE);
});

test("Undo keeps a title typed since, an edit follows its item, and a renamed set still opens", async ({
  page,
  server,
}) => {
  await makeSet(page, server);
  await page.locator("#items").scrollIntoViewIfNeeded();
  await expect(page.locator("#items .board")).toHaveCount(2);
  await page.getByRole("button", { name: "Edit 2. Board" }).click();
  await press(page, "Move item 2 up");
  await expect(page.locator("#submit")).toHaveText("Replace item 1");
  await page.getByLabel("Title").fill("Week 3");
  await press(page.locator("#set"), "Undo");
  await expect(page.locator("#items li")).toContainText(["Question", "Board"]);
  await expect(page.getByLabel("Title")).toHaveValue("Week 3");

  await press(page, "Game");
  await choose(page, "Open a .pgn or .fen file", "club.json.txt", SET);
  await expect(page.locator("#items li")).toHaveCount(4);
  await press(page.locator("#set"), "Undo");
  await expect(page.getByLabel("Title")).toHaveValue("Week 3");
});

test("a game is read under the chosen rules, and an unreadable file does not pass for it", async ({ page, server }) => {
  await openTeacher(page, server);
  await press(page, "Game");
  await page.locator("#pasted").fill("1. e4 e5 2. Ke3");
  await expect(page.locator("#review").getByRole("alert")).toContainText("Ke3");
  await page.getByLabel("Read it as").selectOption("medieval");
  await press(page, "Add to the set");
  await expect(page.locator("#items li")).toContainText("Medieval leap: After 2. Ke3");
  await page.getByLabel("Read it as").selectOption("chess960");
  await page.locator("#pasted").fill("0");
  await expect(page.locator("#review [data-square=a1]")).toHaveAttribute("aria-label", /white bishop/);
  await choose(page, "Open a .pgn or .fen file", "empty.pgn", Buffer.from(""));
  await expect(page.locator("#game-alerts").getByRole("alert")).toBeVisible();
  await expect(page.locator("#review")).toBeHidden();
});

test("a class starts a lesson afresh, and leaves this computer's progress alone", async ({ page, server }) => {
  await openTeacher(page, server);
  await page.evaluate(() => localStorage.setItem("castling-lab:lesson:how-to-castle", "v1;short"));
  await press(page, "Lesson");
  await expect(page.locator("#sample .banner")).toContainText("Step 2 of");
  await press(page, "Add to the set");
  await press(page, "Present");
  await expect(page.locator(".presenter .banner")).toContainText("Step 1 of");
  await press(page, "Close");
  await expect(page.locator(".presenter")).toHaveCount(0);
  await press(page, "Lesson");
  await expect(page.locator("#sample .banner")).toContainText("Step 2 of");
});

test("a newer release's set is left untouched", async ({ page, server }) => {
  const newer = `{"format":"castling-lab-set","version":2}`;
  await openTeacher(page, server);
  await page.evaluate((text) => localStorage.setItem("castling-lab:teacher-set", text), newer);
  await openTeacher(page, server);
  await expect(page.locator("#set-alerts")).toContainText("newer");
  await press(page, "Add to the set");
  await expect(page.locator("#items li")).toHaveCount(1);
  expect(await page.evaluate(() => localStorage["castling-lab:teacher-set"])).toBe(newer);
});

test("a presentation hides the verdict, reveals it by clicker, takes drawings and saves them", async ({
  page,
  server,
}, info) => {
  await makeSet(page, server);
  await press(page, "Present");
  const [screen, slide] = [page.getByRole("dialog"), new Widget(page.locator(".presenter castling-tool"))];
  await expect(slide.cell("e1")).toBeVisible();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.className)).toBe("screen");
  await expect(slide.find(".reveals > *, .over > *")).toHaveCount(0);
  await slide.drag("e1", "g1");
  await slide.click("c4");
  await expect(slide.find(".over .drawn")).toHaveCount(2);
  await expect(page.locator(".screen")).toBeFocused();
  for (const [count, key] of ["ArrowRight", "PageDown", "ArrowDown", "Space"].entries()) {
    await page.keyboard.press(key);
    await expect(slide.find(".reveals .icon")).toHaveCount(count + 1);
  }
  await expect(slide.find(".reveals .bad")).toContainText("f1");
  await expectAccessible(page);

  const svg = (await downloaded(page, "Save SVG", info.outputDir, screen)).bytes.toString();
  const ids = [...svg.matchAll(/(?:href="|url\()#([\w-]+)/g)].map(([, id]) => id);
  expect(ids).toEqual(expect.arrayContaining(["bb", "drawn-ring", "drawn-head", "attacked-frame"]));
  expect(ids.filter((id) => !svg.includes(` id="${id}"`))).toEqual([]);
  expect(svg).not.toMatch(/class=|var\(/);
  const png = (await downloaded(page, "Save PNG", info.outputDir, screen)).bytes;
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1440]);

  await page.keyboard.press("PageUp");
  await expect(slide.find(".reveals .icon")).toHaveCount(3);
  for (let clicks = 0; clicks < 11; clicks++) await page.keyboard.press("PageDown");
  await expect(screen).toContainText("2 of 2");
  await press(screen, "Close");
  await expect(page.getByRole("button", { name: "Present" })).toBeFocused();
});

test("a pupil's result code comes back as a table and a CSV", async ({ page, server, open, context }, info) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const quiz = await open(`<castling-quiz><castling-question fen="${BISHOP}"></castling-question></castling-quiz>`);
  await press(page, "Both sides");
  await press(page, "See my result");
  await page.getByLabel("Your name").fill("=<b>Zoë</b>");
  await press(page, "Copy");
  await expect(quiz.element).toContainText("Copied");
  const line = await page.evaluate(() => navigator.clipboard.readText());

  await openTeacher(page, server);
  await page.getByLabel("Paste the class's codes").fill(`${line}\nBen 22P0-8400-084G-Y3ZV`);
  await page.reload();
  await expect(page.getByRole("table", { name: "By pupil" }).getByRole("row").last()).toHaveText(
    "=<b>Zoë</b>0 of 1Thinks the king may cross an attack",
  );
  await expect(page.getByRole("table", { name: "By misconception" })).toContainText("Not through check");
  await expect(page.locator("#class").getByRole("alert")).toContainText("line 2 is mistyped");
  await expectAccessible(page);
  expect((await downloaded(page, "Download CSV", info.outputDir)).bytes.toString()).toContain(`\r\n"'=<b>Zoë</b>",`);
});

test("a quick Add takes the text that is in the box, and a reload keeps it", async ({ page, server }) => {
  await openTeacher(page, server);
  await press(page, "Game");
  await page.locator("#pasted").fill("1. e4 e5");
  await press(page, "Add to the set");
  await page.locator("#pasted").pressSequentially(" 2. Ke2");
  await press(page, "Add to the set");
  await expect(page.locator("#items li")).toContainText(["After 1... e5", "After 2. Ke2"]);
  await page.reload();
  await press(page, "Game");
  await expect(page.locator("#review .moves")).toContainText("2. Ke2");
});
