// The path for young children, and what all lessons do for ear and finger.

import { execFileSync } from "node:child_process";
import { expect, expectAccessible, heard, SHORT_PHONE, test, Widget } from "./support.ts";

const PATH = `<castling-lesson topic="first-steps"></castling-lesson>`;
const LESSON = `<castling-lesson topic="how-to-castle"></castling-lesson>`;
/** For each board, a mistake and then the answer. */
const BOARDS = [
  ["h1 g1", "e1 g1"],
  ["e1 b1", "e1 c1"],
  ["e8 f8", "e8 h8"],
  ["e1 h1", "g1 f3 e1 g1"],
  ["e8 c8", "e8 g8"],
  ["e1 g1", "c2 c3 e1 g1"],
  ["e1 g1", "e1 c1"],
  ["e8 c8", "e8 g8"],
  ["Yes", "No"],
  ["e8 g8", "e8 c8"],
  ["h1 f1", "e1 g1"],
  ["e8 g8", "e8 c8"],
];

test("a double click's second half does not answer the next question, however late it is handled", async ({
  open,
  page,
}) => {
  const quiz = await open(`<castling-quiz count="3">
    ${'<castling-question fen="4k3/8/8/8/8/8/8/4K2R w K - 0 1"></castling-question>'.repeat(2)}</castling-quiz>`);
  const option = quiz.find("[part=option]").first();
  await option.click();
  await quiz.find("[part=next]").click();
  await expect(quiz.find(".banner")).toContainText("2 of");
  await option.hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(drawn)));
  await expect(option).toBeEnabled();
  await option.click();
  await expect(option).toBeDisabled();
});

test.describe("on a short phone", () => {
  test.use(SHORT_PHONE);

  test("a child who makes every mistake and taps twice reaches the certificate", async ({ page, server }, info) => {
    await page.goto(`${server.origin}/lab/index.html`);
    await page.getByRole("link", { name: /^First steps/ }).tap();
    const path = new Widget(page.locator("castling-lesson"));
    const act = (words) =>
      /^[A-Z]/.test(words)
        ? path.button(words).tap()
        : path.tap(...words.split(" ").flatMap((square) => [square, square]));
    for (const [index, [mistake, answer]] of BOARDS.entries()) {
      await expect(path.find(".stars .won")).toHaveCount(index);
      await expect(path.find("[part=question]")).toBeInViewport({ ratio: 1 });
      await act(mistake);
      await expect(path.status).toHaveClass(/bad/);
      for (const part of [path.status, path.board]) await expect(part).toBeInViewport({ ratio: 0.98 });
      await act(answer);
      await expect(path.status).toContainText("Correct");
      await expect(path.find("[part=next]")).toBeInViewport({ ratio: 0.98 });
      if (index === 4) await expectAccessible(page);
      await path.find("[part=next]").dblclick();
    }
    expect(await heard(page, "complete")).toMatchObject([{ topic: "first-steps", total: 12 }]);
    await page.getByLabel("Your name").fill("<Zoë>");
    await page.reload();
    await expect(path.find(".certificate")).toContainText("<Zoë>");
    await expectAccessible(page);
    await page.evaluate("window.print = () => {}");
    await path.button("Print").tap();
    await page.pdf({ path: info.outputPath("certificate.pdf") });
    const printed = execFileSync("pdftotext", [info.outputPath("certificate.pdf"), "-"], { encoding: "utf8" });
    expect(printed).toMatch(/^CERTIFICATE\s+<Zoë>\s+I can castle![^\f]*into check\.\s*\f$/);
  });

  test("the tap that makes a move presses nothing that has moved under it", async ({ open }) => {
    const lesson = await open(LESSON);
    for (const [squares, verdict] of [
      [["h1", "g1"], "Only your rook moved"],
      [["e1", "g1"], "Correct"],
    ]) {
      await lesson.tap(...squares);
      await expect(lesson.status).toContainText(verdict);
      await expect(lesson.find(".banner")).toContainText("Step 1 of");
      await expect(lesson.board).toBeInViewport({ ratio: 0.98 });
    }
  });
});

test("a double click on Check does not press the Next that takes its place", async ({ open }) => {
  const quiz = await open(
    `<castling-quiz>${'<castling-question rules="medieval" pgn="1. e3"></castling-question>'.repeat(2)}</castling-quiz>`,
  );
  await quiz.find("[part=check]").dblclick();
  await expect(quiz.find("[part=next]")).toBeVisible();
  await expect(quiz.find(".banner")).toContainText("Question 1");
});

test("the keyboard plays the path, and a screen reader is told what the pictures show", async ({ open }) => {
  const path = await open(PATH);
  await expect(path.find(".prompt")).toContainText("The board shows the king setting off from e1 to g1");
  await path.button("Map").press("Enter");
  await path.button("Board 7").press("Enter");
  await expect(path.find(".prompt")).toBeFocused();
  await path.keys("e1", "g1");
  await expect(path.status).toContainText("bishop");
  await expect(path.find(".arrow.attacked")).toHaveCount(1);
  await path.keys("e1", "c1");
  await path.find("[part=next]").press("Enter");
  await expect(path.find(".prompt")).toContainText("Step 8 of 12");
});

test("only a local voice reads aloud", async ({ open, page }) => {
  await page.addInitScript(() => {
    window.voices = [{ name: "far", lang: "en-GB", localService: false }];
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    Object.assign(speechSynthesis, {
      getVoices: () => voices,
      speak: ({ text, voice }) => said.push([voice.name, text]),
    });
  });
  const lesson = await open(LESSON);
  await expect(lesson.button("Read aloud")).toHaveCount(0);
  await page.evaluate(() => {
    voices.push({ name: "near", lang: "en-US", localService: true });
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  });
  await lesson.button("Read aloud").click();
  expect(await page.evaluate(() => said)).toEqual([["near", expect.stringMatching(/^Castling is .* to g1\.$/)]]);
});

test("a widget is silent until asked, and the pupil's choice is remembered", async ({ open, page }) => {
  await page.addInitScript(
    "tones = 0; OscillatorNode.prototype.start = () => tones++; OscillatorNode.prototype.stop = () => {}",
  );
  const tonesOfAMiss = async (lesson) => {
    await page.evaluate("tones = 0");
    await lesson.click("h1", "g1");
    await expect(lesson.status).toHaveClass(/bad/);
    return page.evaluate("tones");
  };
  expect(await tonesOfAMiss(await open(PATH))).toBe(0);
  const asked = await open(PATH.replace("topic", "sound topic"));
  expect(await tonesOfAMiss(asked)).toBe(1);
  await asked.button("Sounds").click();
  await page.reload();
  await expect(asked.button("Sounds")).toHaveAttribute("aria-pressed", "false");
  expect(await tonesOfAMiss(asked)).toBe(0);
});

test("the contents follow another widget's progress", async ({ open, page }) => {
  const course = await open(`<castling-lesson page="contents"></castling-lesson>${LESSON}`);
  await new Widget(page.locator("[topic]")).click("e1", "g1");
  await expect(course.button(/^How to castle/)).toContainText("1 of 5");
});

test("a double click whose second half slides does not put the king down", async ({ open, page }) => {
  const lesson = await open(`<castling-lesson topic="how-to-castle"></castling-lesson>`);
  await lesson.click("e1", "g1");
  await lesson.find("[part=next]").click();
  await expect(lesson.find(".banner")).toContainText("Step 2");
  const { x, y } = await lesson.centre("e1");
  await page.mouse.move(x, y);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.move(x + 5, y);
  await page.mouse.up({ clickCount: 2 });
  await lesson.click("e1");
  await expect(lesson.cell("e1")).toHaveAttribute("aria-selected", "true");
});

for (const [language, locale, voices] of [
  ["fr", "en-US", ["fr-CA Amélie", "fr-FR Thomas*"]],
  ["fr", "fr-CA", ["fr-FR Thomas", "fr-CA Amélie*"]],
  ["zh", "en-US", ["zho-HKG Sinji", "zho-CHN Tingting*"]],
  ["pt", "en-US", ["pt_PT Joana", "pt_BR Luciana*"]],
  ["en", "en-US", ["en-US Albert", "en-US Bad News", "eng-GBR-default English", "eng-US-f000 English*"]],
]) {
  test.describe(`in ${language}, with a browser in ${locale}`, () => {
    test.use({ locale });

    test("the voice is a plain one from the right region", async ({ page, server }) => {
      await page.addInitScript((all) => {
        const voice = (line) => ({
          lang: line.split(" ")[0],
          name: line.replace(/\S+ /, ""),
          localService: true,
          default: true,
        });
        window.SpeechSynthesisUtterance = class {};
        Object.assign(speechSynthesis, {
          getVoices: () => all.map(voice),
          speak: (it) => (window.chosen = it.voice.name),
        });
      }, voices);
      await page.goto(`${server.origin}/lab/learn${language === "en" ? "" : `.${language}`}.html#first-steps`);
      await page.locator("castling-lesson .listen").click();
      expect(await page.evaluate(() => window.chosen)).toMatch(/\*$/);
    });
  });
}
