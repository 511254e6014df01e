// Eight languages: how one is chosen and loaded, and that a pupil meets no English in it.

import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { faultsOf } from "../../scripts/languages/check.ts";
import { ROOT } from "../../scripts/languages/entries.ts";
import { Locales } from "../../scripts/locales.ts";
import { downloaded } from "./classroom.ts";
import {
  BISHOP,
  call,
  expect,
  expectNoSidewaysScroll,
  heard,
  LONG_CASTLED,
  SHORT_PHONE,
  tag,
  test,
  Widget,
} from "./support.ts";

const locales = new Locales(ROOT);
const FOLDERS = ["board", "extras", "course", "lessons", "classroom", "pages"];
/** Words that none of our other languages has. */
const ENGLISH = /\b(the|and|your|you|with|white|black|king|next|answer|castle|of|is)\b/i;
const ANSWERS = "e1 g1|e1 c1|e8 g8|g1 f3 e1 g1|e8 g8|c2 c3 e1 g1|e1 c1|e8 g8||e8 c8|e1 g1|e8 c8".split("|");

/** All that is shown or read out, through every shadow root. */
async function expectNoEnglish(page) {
  const texts = await page.evaluate(() => {
    const read = (node) => {
      if (node.nodeType === Node.TEXT_NODE) return [node.data];
      if (node.matches?.("script, style, noscript, pre, textarea, .sprite")) return [];
      const children = [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])];
      return [
        ...["aria-label", "title", "placeholder"].map((name) => node.getAttribute?.(name) ?? ""),
        ...children.flatMap(read),
      ];
    };
    return read(document.documentElement);
  });
  expect(texts.filter((text) => ENGLISH.test(text) || /[{}]/.test(text))).toEqual([]);
  await expectNoSidewaysScroll(page);
}

/** One answer, whatever the question asks. */
async function answerAnyhow(quiz) {
  const next = quiz.find("[part=next]");
  const choice = quiz.find("[part=option], [part=check]").first();
  if (await choice.count()) return choice.click();
  const cells = await quiz
    .find("[data-square]")
    .evaluateAll((all) => all.map((it) => [it.dataset.square, it.matches(".movable")]));
  for (const [index, [square, isMovable]] of cells.entries()) {
    if (isMovable && index >= 8 && !(await next.count())) await quiz.click(square, cells[index - 8][0]);
  }
}

test.describe("on a short phone", () => {
  test.use({ ...SHORT_PHONE, reducedMotion: "reduce" });
  test.slow();

  for (const language of locales.languages.filter((own) => own !== "en")) {
    test(`the path, a quiz and a worksheet in ${language}`, async ({ page, server }, info) => {
      const words = locales.sentences(language, ...FOLDERS);
      const plain = (text) => new RegExp(`^\\W*${text.replace(/[^\p{L}]+/gu, ".*")}`, "u");
      const press = (id) =>
        page
          .getByRole("button", { name: plain(words[id]) })
          .first()
          .click();
      await page.goto(`${server.origin}/lab/learn.${language}.html#first-steps`);
      const path = new Widget(page.locator("castling-lesson"));
      for (const [index, answer] of ANSWERS.entries()) {
        await expect(path.find(".stars .won")).toHaveCount(index);
        await expectNoEnglish(page);
        await (answer ? path.click(...answer.split(" ")) : path.find("[part=option]").last().click());
        await path.find("[part=next]").click();
      }
      await expect.poll(() => heard(page, "complete")).toMatchObject([{ correct: 12 }]);
      await expectNoEnglish(page);

      await page.goto(`${server.origin}/lab/embed.${language}.html#element=quiz&seed=7&count=3`);
      const quiz = new Widget(page.locator("castling-quiz"));
      for (let answered = 1; answered <= 3; answered++) {
        await quiz.ready();
        await answerAnyhow(quiz);
        await expect.poll(async () => (await heard(page, "answer")).length).toBe(answered);
        await expectNoEnglish(page);
        await quiz.find("[part=next]").click();
      }
      await expectNoEnglish(page);

      await page.addInitScript("window.print = () => {}");
      await page.goto(`${server.origin}/lab/teacher.${language}.html`);
      await page.locator(".plans button").first().click();
      await page.locator('.tabs [href="#show"]').click();
      await press("print-worksheet");
      await expect(page.locator("#paper .task").first()).toBeAttached();
      await expectNoEnglish(page);
      await page.locator('.tabs [href="#give"]').click();
      expect(await page.locator("#link").inputValue()).toContain(`embed.${language}.html`);
      await page.goto(`file://${(await downloaded(page, plain(words["save-for-offline"]), info.outputDir)).path}`);
      await expect(page.locator("html")).toHaveAttribute("dir", language === "ar" ? "rtl" : "ltr");
      await expect(page.locator(".prompt").first()).toBeVisible();
      await expectNoEnglish(page);
    });
  }
});

test("the check for English can fail", async ({ open, page }) => {
  await open(tag());
  await expect(expectNoEnglish(page)).rejects.toThrow("white");
});

test("a widget follows the language around it, live, and keeps its game", async ({ open, page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const board = await open(`<div lang="pt-BR">${tag()}</div><div lang="zz">${tag()}</div>`);
  await board.drag("e1", "c1");
  await board.element.evaluate((element) => element.play("Be6"));
  await page.locator("div[lang=pt-BR]").evaluate((around) => around.setAttribute("lang", "ru"));
  await expect(board.find(".moves")).toContainText("Сe6");
  await board.element.evaluate((element) => element.undo());
  expect(await board.position()).toBe(LONG_CASTLED);
  await expect(board.find(".view")).toHaveAttribute("lang", "ru");
  await expect(page.locator("[lang=zz] .tools")).toContainText("Undo");
  expect(requests.flatMap((url) => /\.board\.(\w\w)\./.exec(url)?.[1] ?? []).sort()).toEqual(["en", "pt", "ru"]);
});

test("Arabic mirrors the layout, and neither the board nor a move", async ({ open }) => {
  const board = await open(`<div lang="ar">${tag('pgn="1. Nf3 e5"')}</div>`);
  const left = async (part) => (await part.boundingBox()).x;
  expect(await left(board.cell("a1"))).toBeLessThan(await left(board.cell("h1")));
  expect(await left(board.find("[part=panel]"))).toBeLessThan(await left(board.board));
  await expect(board.find(".verdict").first()).toContainText("\u2066f1\u2069");
});

test("if the words do not load, English serves", async ({ open, page }) => {
  await page.route("**/*.board.fr.*", (route) => route.abort());
  const board = await open(tag('lang="fr"'));
  await expect(board.button("Undo")).toBeVisible();
  await expect(board.find(".view")).toHaveAttribute("lang", "en");
});

test("functions take a language, and a seed asks the same in each", async ({ open, page }) => {
  await open(["de", "zh"].map((lang) => `<castling-quiz lang="${lang}" seed="5"></castling-quiz>`).join(""));
  const { castles } = await call(page, "explain", { fen: BISHOP, lang: "es" });
  expect([castles[0].notation, castles[0].obstacles[0].text]).toEqual(["O-O", expect.stringContaining("alfil")]);
  await expect(page.getByRole("grid")).toHaveCount(2);
  const men = (quiz) => quiz.locator("[part=piece]").evaluateAll((all) => all.map((man) => man.outerHTML));
  expect(await men(page.locator("castling-quiz").first())).toEqual(await men(page.locator("castling-quiz").last()));
});

test.describe("in a French browser", () => {
  test.use({ locale: "fr-CA" });

  test("the site follows the browser, until the switch says otherwise", async ({ page, server }) => {
    await page.goto(`${server.origin}/lab/learn.html#quiz`);
    await expect(page).toHaveURL(/learn\.fr\.html#quiz$/);
    await page.locator(".languages summary").click();
    await page.getByRole("link", { name: "English" }).click();
    await expect(page).toHaveURL(/learn\.html#quiz$/);
    await page.goto(`${server.origin}/lab/index.html`);
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});

test("the check of a translation finds each kind of fault", () => {
  const root = mkdtempSync(join(tmpdir(), "castling-locales-"));
  cpSync(ROOT, root, { recursive: true });
  const change = (file, from, to) =>
    writeFileSync(join(root, file), readFileSync(join(root, file), "utf8").replace(from, to));
  change("de/board/panel.ftl", /^undo =.*/m, "");
  change("de/board/panel.ftl", /^see-move =.*/m, "see-move = { MOVE($zug) }");
  change("en/board/panel.ftl", /^flip =.*/m, "flip = Turn round");
  const faults = faultsOf("de", root);
  rmSync(root, { recursive: true });
  expect(faults).toEqual([
    "undo is missing",
    "see-move uses $zug, which it is not given",
    "see-move leaves out $san",
    "flip: the English has changed since it was translated",
  ]);
});

test.describe("in an Arabic browser", () => {
  test.use({ locale: "ar" });

  test("a link from a page in the site's own folder leads to Arabic", async ({ page, server }) => {
    await page.goto(`${server.origin}/lab/learn.html`, { referer: `${server.origin}/lab/our-club.html` });
    await expect(page).toHaveURL(/learn\.ar\.html/);
  });
});
