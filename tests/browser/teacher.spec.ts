import { readFileSync } from "node:fs";
import { downloaded, HOSTILE, makeSet, openTeacher, playSet, press, storedItems, tab } from "./classroom.ts";
import { BISHOP, expect, expectAccessible, expectNoSidewaysScroll, SHORT_PHONE, test, Widget } from "./support.ts";

const SET = readFileSync("tests/cases/set-v1.json");

async function choose(page, button, name, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
}

async function newBoard(page, server, kind = "Board to explore") {
  await openTeacher(page, server);
  await press(page, kind);
  return new Widget(page.locator("#editor"));
}

const storedFen = async (page) => (await storedItems(page)).at(-1).board.fen;

test("the editor takes drags and keys, and the step keeps its last possible position", async ({ page, server }) => {
  const editor = await newBoard(page, server);
  await editor.button("black bishop").dragTo(editor.cell("a6"));
  await expect(editor.find(".verdicts")).toContainText("the bishop on a6");
  await editor.drag("a6", "c4");
  await editor.button("white king").press("Enter");
  await editor.keys("d4");
  await expect(editor.alert).toContainText("2 kings");
  expect(await storedFen(page)).toBe(BISHOP);
  await editor.keys("d4");
  await page.getByRole("checkbox", { name: "White kingside" }).press("Space");
  await press(page, "Black");
  expect(await storedFen(page)).toBe(BISHOP.replace("w KQkq", "b Qkq"));
  await editor.element.getByLabel("Rules").selectOption("apothecary-modern");
  await expect(page.locator("#preview").getByRole("gridcell")).toHaveCount(100);
  await editor.button("Undo").click();
  await expect(editor.element.getByLabel("Rules")).toHaveValue("standard");
});

test.describe("on a phone", () => {
  test.use(SHORT_PHONE);

  test("the editor works by touch, and no form or tab scrolls sideways", async ({ page, server }) => {
    const editor = await newBoard(page, server);
    await editor.button("black bishop").tap();
    await editor.tap("c4");
    expect(await storedFen(page)).toBe(BISHOP);
    for (const name of ["From a game", "Arrows and circles", "Built-in lesson", "Quiz", "Multiple choice"]) {
      await press(page, name);
      await expectNoSidewaysScroll(page);
    }
    await press(page, "Remove item 4");
    for (const name of ["Show", "Give", "Results"]) {
      await tab(page, name);
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
    }
  });
});

test("a move is recorded with a reply to a wrong one, and the preview plays both", async ({ page, server }) => {
  await newBoard(page, server, "Find the move");
  await expect(page.locator("#preview")).toContainText("Record the answer");
  await press(page, "Arrows and circles");
  await page.locator("#sketch [data-square=e1]").hover();
  await new Widget(page.locator("#sketch")).drag("e1", "g1");
  await press(page, "Record the answer");
  const [recorder, preview] = ["#recorder", "#preview castling-tool"].map((it) => new Widget(page.locator(it)));
  await recorder.click("e1", "g1");
  await press(page, "Reply to a wrong move");
  await recorder.click("h1", "f1");
  await expect(page.getByLabel("is Rf1")).toBeFocused();
  await page.getByLabel("Heading").pressSequentially("King safety");
  await expect(page.getByLabel("Heading")).toHaveValue("King safety");
  await page.getByLabel("is Rf1").fill("<b>The king!</b>");
  await page.getByLabel("Closing message").fill("Snug.");
  await page.reload();
  await page.getByRole("button", { name: "1. Question" }).click();
  await expect(preview.find(".arrow.green")).toHaveCount(1);
  await preview.click("h1", "f1");
  await expect(preview.status).toContainText("<b>The king!</b>");
  await preview.click("e1", "g1");
  await expect(preview.find(".note")).toHaveText("Snug.");
});

test("a file opens in each encoding, and the preview shows whose castling is asked about", async ({ page, server }) => {
  await newBoard(page, server, "Castling question");
  const text = `[Event "Café"]\r\n\r\n1. d4 *\r\n\r\n[White "Müller"]\r\n\r\n1. e4 b6 2. g3 Ba6 3. Bg2 Nf6 4. Nf3 e6 5. Rg1 Be7 *`;
  const utf16 = (words) => Buffer.from(words, "utf16le");
  const files = [
    Buffer.from(text),
    Buffer.from(`\ufeff${text}`),
    utf16(`\ufeff${text}`),
    utf16(text).swap16(),
    Buffer.from(text, "latin1"),
  ];
  await press(page, "From a game");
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
  await expect(review.find(".moments")).toContainText("stops White's O-O");
  await review.button("Next moment").click();
  await expect(review.find(".verdicts")).toContainText("5. Rg1");
  await expect(page.locator("#preview [part=question]")).toContainText("can Black castle");
});

test("a dropped study becomes steps", async ({ page, server }) => {
  await openTeacher(page, server);
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['[ChapterName "One"]\n\n1. e4 *\n\n[ChapterName "Two"]\n\n1. d4 *'], "study.pgn"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expect(page.locator("#items > li")).toContainText(["1. Board One", "2. Board Two"]);
  await expectAccessible(page);
});

test("a double click acts once, and sets are kept, saved and opened side by side", async ({ page, server }, info) => {
  await makeSet(page, server);
  const twice = (name) => page.getByRole("button", { name, exact: true }).dblclick();
  await twice("Quiz");
  await page.getByLabel("Questions").fill("4");
  await press(page, "Done");
  await twice("Move item 3 up");
  await expect(page.getByRole("button", { name: "Move item 2 up" })).toBeFocused();
  await twice("Remove item 1");
  await page.locator("button#undo").click();
  const items = [`1. Question ${HOSTILE}`, "2. Quiz 4 questions", `3. Board ${HOSTILE}`];
  await page.reload();
  await expect(page.locator("#items > li")).toContainText(items);

  const { bytes } = await downloaded(page, "Save set", info.outputDir);
  await choose(page, "Open set", "cut.json", SET.subarray(0, 200));
  await expect(page.locator("#set-alerts")).toContainText("ends too soon");
  await choose(page, "Open set", "club.json", SET);
  await expect(page.locator("#items > li")).toHaveCount(4);
  await press(page, "New set");
  await page.reload();
  await expect(page.locator("#sets option")).toHaveCount(3);
  await choose(page, "Open set", "mine.json", bytes);
  await expect(page.locator("#items > li")).toContainText(items);
  await press(page, "Delete set");
  await press(page, "Yes");
  await expect(page.getByLabel("Title")).toHaveValue('Club "B" <3');
});

test("a presentation hides the verdict, reveals it by clicker, takes drawings and saves them", async ({
  page,
  server,
}, info) => {
  await makeSet(page, server);
  await tab(page, "Show");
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
  await slide.cell("e1").press("s");
  await expect(slide.find(".frame [aria-live]")).toContainText("White: king e1");
  await page.locator(".screen").focus();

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

test("a plan goes from one click to slides, and its homework to results and a follow-up", async ({
  page,
  server,
}, info) => {
  await openTeacher(page, server);
  await page.getByRole("button", { name: "Tournament rules" }).click();
  await expect(page.locator("#sets option")).toHaveText([/slides/, /worksheet/, /homework/]);
  await tab(page, "Show");
  await press(page, "Present");
  await expect(page.locator(".presenter")).toContainText("your hand matters");
  await press(page, "Close");

  await press(page, "New set");
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await makeSet(page, server);
  await tab(page, "Give");
  const pupil = await page.context().newPage();
  await pupil.goto(await page.locator("#link").inputValue());
  const handIns = [];
  for (const [name, miss] of [["=<b>Zoë</b>", "Both sides"], ["Ben"]]) {
    await playSet(pupil, miss);
    if (handIns.length) await press(pupil, "Fix the spelling");
    await pupil.getByLabel("Your name").fill(name);
    await expect(pupil.locator("#hand-in")).toHaveValue(new RegExp(`^${name} CL1-`));
    handIns.push(await pupil.locator("#hand-in").inputValue());
    await expectAccessible(pupil);
    await press(pupil, `I am not ${name}`);
    await pupil.getByLabel("Another name").fill(`After ${name}`);
    await pupil.keyboard.press("Enter");
  }

  await page.bringToFront();
  await tab(page, "Results");
  await page.locator("#codes").fill(`${handIns.join("\n")}\nthis is Cy 22P0-8400-084G-Y3ZW\nDi 22P0-8400-084G-Y3ZV`);
  await expect(page.locator("#class-alerts")).toContainText("line 4 is mistyped");
  await expect(page.locator("#names")).toContainText("1 to check");
  await page.getByLabel("Name on line 3").fill("Cyrus");
  await page.locator("#class-list").fill("Ben Okri\nEd");
  await page.reload();
  await expect(page.getByRole("table", { name: "By pupil" }).locator("tbody th")).toHaveText([
    "Ben Okri",
    "=<b>Zoë</b>",
    "Cyrus",
  ]);
  await expect(page.getByRole("table", { name: "By question" }).locator("tbody td")).toHaveText([
    "1 of 2",
    "1: =<b>Zoë</b>",
  ]);
  await expect(page.locator("#class")).toContainText("Not handed in (1): Ed");
  await expectAccessible(page);
  expect((await downloaded(page, "Download CSV", info.outputDir)).bytes.toString()).toContain(`\r\n"'=<b>Zoë</b>",`);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#codes")).toBeHidden();
  await expect(page.locator("#class .board")).toBeVisible();
  await page.emulateMedia({ media: "screen" });
  await press(page, "Make a follow-up set");
  await expect(page.locator("#items > li")).toContainText(["Lesson", "Lesson", "Lesson", "Question", "Quiz"]);
});

test("an export says that it is waiting, and that it failed", async ({ page, server }) => {
  await makeSet(page, server);
  await tab(page, "Give");
  const request = new Promise((held) => page.route("**/castling-lab.player.js", held));
  await press(page, "Save for offline");
  await expect(page.getByRole("status").filter({ hasText: "Fetching" })).toBeVisible();
  await (await request).abort();
  await expect(page.getByRole("alert")).toContainText("could not be fetched");
});
