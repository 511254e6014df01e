// An author's article: figures, lone questions, the calm board, and pictures with no script.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import {
  BISHOP,
  call,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  heard,
  LONG_CASTLED,
  PHONE,
  tag,
  test,
  Widget,
} from "./support.ts";

const figure = (attributes = "", text = BISHOP) => `<castling-figure ${attributes}>${text}</castling-figure>`;
const RETURNED = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. Ke2 d6 5. Ke1 Nc6";
const wakeAll = (page) => page.locator("castling-figure").evaluateAll((all) => Promise.all(all.map((it) => it.ready)));

for (const way of ["drag", "click", "keys"]) {
  test(`a cropped figure answers a ${way}, and leads back`, async ({ open, page }) => {
    const it = await open(figure('ranks="1-2"'));
    await expect(it.find("[role=gridcell]")).toHaveCount(32);
    await expect(it.find("button")).toHaveCount(0);
    await it[way]("e1", "g1");
    await expect.poll(() => heard(page, "refused")).toHaveLength(1);
    await it[way]("e1", "c1");
    await expect.poll(it.position).toBe(LONG_CASTLED);
    await expectAccessible(page);
    await it.button("Reset").press("Enter");
    await expect(it.status).toContainText("would cross f1");
    await expect(it.find("[role=gridcell]:focus")).toHaveCount(1);
  });
}

test("its text is its game, with quotes and signs, and is read again when it changes", async ({ open, page }) => {
  const it = await open(
    `${figure("", `[Event "a > b"]<br>${RETURNED}`)}<castling-board>1. e4 <b>e5</b> 2. <span>S</span>f3<!-- x --><noscript>No script</noscript></castling-board>`,
  );
  await expect(it.status).toContainText("4. Ke2");
  await expect(page.locator("castling-board .moves")).toContainText("Nf3");
  await it.element.evaluate((element, text) => (element.textContent = text), BISHOP);
  await expect.poll(it.position).toBe(BISHOP);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a figure is at most 96 px taller than its board, in a grid, floated or inline", async ({ open, page }) => {
    const texts = [BISHOP, RETURNED, "4k3/8/8/8/4b3/8/PP6/R3K3 w Q - 0 1", "1. e4 e5"];
    const all = (attributes) => texts.map((text) => figure(attributes, text)).join("");
    const css =
      ".grid{display:grid;grid-template-columns:1fr 1fr;align-items:start;gap:8px}.small{width:160px;display:inline-block}.float{float:right;width:50%}";
    const rules = figure('rules="capablanca"', "") + figure('rules="apothecary-modern"', "");
    await open(
      `${all("demo")}<div class="grid">${all("")}</div>${all('class="small"')}${rules}${all('class="float"')}`,
      { css },
    );
    await wakeAll(page);
    const taller = await page
      .locator("castling-figure")
      .evaluateAll((all) => all.map((it) => it.offsetHeight - it.shadowRoot.querySelector(".board").offsetHeight));
    expect(Math.max(...taller), String(taller)).toBeLessThanOrEqual(96);
    await expectNoSidewaysScroll(page);
  });

  test("the board is at most 640 px tall, until a checklist is unfolded", async ({ open, page }) => {
    const board = await open(tag() + tag(""), { css: "body{margin:0}" });
    const heights = await page
      .locator("castling-board")
      .evaluateAll((all) => Promise.all(all.map((it) => it.ready.then(() => it.offsetHeight))));
    expect(Math.max(...heights), String(heights)).toBeLessThanOrEqual(640);
    await expect(board.find(".checklist, .rules")).toHaveCount(0);
    await board.button(/Kingside/).tap();
    await expect(board.find(".checklist li")).toHaveCount(5);
  });

  test("the style sheet holds the room, so that nothing moves as the widgets wake", async ({ open, page }) => {
    let release = () => {};
    const held = new Promise((resolve) => (release = resolve));
    await page.route("**/castling-lab.js", (route) => held.then(() => route.continue()));
    const body = `${figure('ranks="1-4" caption="Through check"')}${figure("demo", RETURNED)}${tag()}<p id="below">Text</p>`;
    const opening = open(body, { css: readFileSync("dist/castling-lab.css", "utf8") });
    await page.waitForFunction(() => document.querySelector("#below")?.offsetTop > 1000);
    const top = () => page.evaluate(() => document.querySelector("#below").offsetTop);
    const before = await top();
    release();
    await opening;
    await wakeAll(page);
    expect(Math.abs((await top()) - before)).toBeLessThanOrEqual(1);
  });
});

test("the hand waits until the figure is in sight, and plays again when asked", async ({ open }) => {
  const it = await open(`<p></p>${figure('demo castle="queenside"')}`, { css: "p{height:3000px}" });
  const hand = () => it.find(".hand .piece").evaluate((node) => node.getAnimations().map((each) => each.playState));
  await expect.poll(hand).toEqual(["paused", "paused"]);
  await it.element.scrollIntoViewIfNeeded();
  await expect.poll(hand).toEqual(["running", "running"]);
  await expect.poll(hand).toEqual([]);
  await it.button("Watch again").click();
  await expect.poll(hand).toEqual(["running", "running"]);
  expect(await it.position()).toBe(BISHOP);
});

test("figures that were never scrolled to print with their sentences", async ({ open, page }, info) => {
  await open(figure().repeat(12));
  await expect(page.locator(".status").filter({ hasText: "Not now" })).toHaveCount(2);
  await page.pdf({ path: info.outputPath("article.pdf") });
  const text = execFileSync("pdftotext", [info.outputPath("article.pdf"), "-"], { encoding: "utf8" });
  expect(text.match(/Not now/g)).toHaveLength(12);
});

test("an author's own pieces are shown, and ours stand in for one that is missing", async ({ open, server }) => {
  const picture = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><circle r="1"/></svg>';
  for (const side of "wb") for (const role of "KQRBNP") server.add(`/own/${side}${role}.svg`, picture);
  const it = await open(figure('pieces="/own/{piece}.svg"'));
  await expect(it.find("#bn image")).toHaveAttribute("href", "/own/bN.svg");
  await expect(it.alert).toHaveCount(0);
  await it.set("pieces", "/gone/{piece}.svg");
  await expect(it.alert).toContainText("/gone/");
  await expect(it.find("image")).toHaveCount(0);
});

test("a link cannot make our page fetch pieces from elsewhere", async ({ page, server }) => {
  await page.goto(`${server.origin}/lab/embed.html#element=figure&pieces=/own/{piece}.svg&caption=Look`);
  await expect(page.locator(".status")).toContainText("in the way");
  await expect(page.locator("castling-figure")).not.toHaveAttribute("pieces");
});

test("a lone question has no score or code, takes another try, and stores nothing", async ({ open, page }) => {
  const it = await open(`<castling-question ask="can" prompt="<b>Look</b>">${BISHOP}</castling-question>`);
  await expect(it.find(".prompt")).toContainText("<b>Look</b>Can White castle kingside");
  await it.button("Yes").click();
  await expect(it.find(".arrow.attacked")).toHaveCount(1);
  await it.button("No").click();
  await expectAccessible(page);
  await it.button("Start again").click();
  await expect(it.find(".arrow, .banner, code")).toHaveCount(0);
  expect((await heard(page, "answer")).map(({ correct }) => correct)).toEqual([false, true]);
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test("a quiz asks its questions itself, and shows its code only when asked", async ({ open, page }) => {
  const quiz = await open(`<castling-quiz><castling-question ask="can">${BISHOP}</castling-question></castling-quiz>`);
  await quiz.button(/^No$/).click();
  await quiz.find("[part=next]").click();
  await expect(quiz.find("code")).toBeHidden();
  await page.getByText("Show a code for my teacher").click();
  await expect(quiz.find("code")).toBeVisible();
  await expect(new Widget(page.locator("castling-question")).board).toHaveCount(0);
});

test("diagram() has the figure's marks, colours and sentence", async ({ open, page }) => {
  const it = await open(figure('ranks="1-2" marks="Ga1a2"'));
  const svg = await call(page, "diagram", { fen: BISHOP, castle: "kingside", ranks: "1-2", marks: "Ga1a2" });
  expect(svg).toContain(`<desc>${(await it.find("[role=status]").textContent()).trim()}</desc>`);
  const arrows = await it
    .find(".arrow")
    .evaluateAll((all) => all.map((it) => [it.getAttribute("points"), getComputedStyle(it).color]));
  expect(arrows).toHaveLength(3);
  expect(await call(page, "diagram", { fen: BISHOP })).not.toMatch(/<polyline|<desc/);
  expect(await call(page, "diagram", { fen: BISHOP, ranks: "5-8" })).toContain('viewBox="0 0 360 180"');
  expect(await call(page, "diagram", { fen: BISHOP, ranks: "9" })).toMatchObject({ code: "bad-value" });
  await page.setContent(svg);
  expect(
    await page
      .locator("polyline")
      .evaluateAll((all) => all.map((it) => [it.getAttribute("points"), getComputedStyle(it).color])),
  ).toEqual(arrows);
});
