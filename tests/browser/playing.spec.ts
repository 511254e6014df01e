// Games against the computer, and what the prover says on the site.

import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, expectAccessible, heard, SHORT_PHONE, tag, test, Widget } from "./support.ts";

const awaitReply = (board) => expect(board.status).toContainText("Black played");

test("the opponent loads when it is needed, and Undo takes both moves back", async ({ open, page }) => {
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  const board = await open(tag('opponent="black" level="3"'));
  const start = await board.position();
  expect(requests.join()).not.toMatch(/\.opponent\./);
  await board.click("e2", "e4");
  await awaitReply(board);
  expect(await heard(page, "move")).toHaveLength(2);
  await board.button("Undo").click();
  await expect.poll(board.position).toBe(start);
});

test("with no wasm it says so", async ({ open, page }) => {
  await page.route("**/*.opponent.*.wasm", (route) => route.abort());
  const board = await open(tag('opponent="white" rules="apothecary-modern"'));
  await expect(board.alert).toContainText("did not load");
  await page.unrouteAll();
  await board.button("Try again").click();
  await expect(board.status).toContainText("Black to move");
});

test("the standalone script plays from a file, in German", async ({ page }, info) => {
  const script = `<script src="file://${resolve("dist/castling-lab.standalone.js")}"></script>`;
  writeFileSync(info.outputPath("game.html"), `<!doctype html><html lang="de">${script}${tag('opponent="white"')}`);
  await page.goto(`file://${info.outputPath("game.html")}`);
  await expect(page.locator(".moves button")).toHaveCount(2);
  await expect(page.locator(".status")).toContainText("Weiß");
});

test("each era has a game, which outlasts a reload", async ({ page, server }) => {
  await page.goto(`${server.origin}/lab/history.html`);
  await expect(page.getByRole("link", { name: "Play a game" })).toHaveCount(13);
  await page.locator("#medieval").getByRole("link", { name: "Play a game" }).click();
  const board = new Widget(page.locator("#board"));
  await board.click("e1", "e3");
  await awaitReply(board);
  await expect(page).toHaveURL(/Ke3\+\w/);
  const moves = await board.find(".moves").textContent();
  await page.reload();
  await expect(board.find(".moves")).toHaveText(moves);
});

test("a pasted FEN with a right that no game can have kept gets its proof", async ({ page, server }) => {
  await page.goto(`${server.origin}/lab/check.html`);
  await page.locator("#text").fill("rnbqkbnr/pppppppp/8/8/7P/1PNBPNR1/PBPPQPP1/4K2R w Kkq - 0 1");
  await page.getByRole("button", { name: "Show", exact: true }).click();
  await expect(page.locator(".proof summary")).toBeHidden();
  await page.getByText("Could a real game have kept these rights?").click();
  await expect(page.locator(".proof summary")).toContainText("no game can have kept");
  await page.getByRole("button", { name: /cannot have started on a1/ }).click();
  await expect(page.locator("#board [data-square=b2]")).toHaveAttribute("aria-label", /,.*,/);
});

test.describe("on a short phone", () => {
  test.use(SHORT_PHONE);

  test("a pupil who moves the king in a real game is shown where, also after a reload", async ({ page, server }) => {
    await page.goto(`${server.origin}/lab/learn.html`);
    const course = new Widget(page.locator("castling-lesson"));
    await course.button("Castle in a real game").tap();
    await expect(page).toHaveURL(/#real-game$/);
    await expect(course.find(".goal")).toContainText("Your goal");
    await course.tap("e2", "e3");
    await awaitReply(course);
    await course.find("#level").selectOption("2");
    await expect(course.find(".moves")).toContainText("e3");
    await page.reload();
    await course.tap("e1", "e2");
    await expect(course.find(".goal")).toContainText("cannot castle any more");
    await course
      .button(/Ke2: White loses a right/)
      .last()
      .tap();
    await expect(course.find(".goal li p")).toContainText("either side");
    await expectAccessible(page);
  });

  test("a lesson tells a proof clue by clue, beside the board", async ({ page, server }) => {
    await page.goto(`${server.origin}/lab/learn.html#problems`);
    const lesson = new Widget(page.locator("castling-lesson"));
    for (const step of [1, 2]) {
      await expect(lesson.find(".banner")).toContainText(`Step ${step} `);
      await lesson.find(".buttons button").last().press("Enter");
    }
    await lesson.find("[part=option]").last().press("Enter");
    await expect(lesson.status).toContainText("If Black may castle");
    await expect(lesson.button("Next clue")).toBeInViewport();
    await lesson.button("Next clue").tap();
    await expect(lesson.find(".clues")).toContainText("2 of");
    await expect(lesson.status).not.toContainText("If Black may castle");
    const [clue, buttons] = [await lesson.status.boundingBox(), await lesson.find(".buttons").boundingBox()];
    expect(clue.y + clue.height).toBeLessThanOrEqual(buttons.y);
    await lesson.button("Previous clue").tap();
    await expect(lesson.status).toContainText("If Black may castle");
    await expectAccessible(page);
  });
});

test.describe("a problem that takes the prover several slices", () => {
  const HARD = "8/n6p/p5b1/2n1b1qp/3prkrp/1P2p1pp/8/4K2R b K - 0 1";
  const JUDGED = HARD.replace(" K ", " - ");

  test("is ready only with its rights and its proof", async ({ open, page }) => {
    const board = await open(`<castling-board problem fen="${HARD}"></castling-board>`);
    expect(await board.element.evaluate(({ shadowRoot }) => shadowRoot.textContent)).toContain("disproved");
    expect(await board.position()).toBe(JUDGED);
    expect(await heard(page, "position")).toEqual([]);
  });

  test("has no position while it waits, and then tells the page", async ({ open, page }) => {
    const board = await open(`<castling-board problem></castling-board>`);
    const read = (element, fen) => Object.assign(element, { fen }).position;
    expect(await board.element.evaluate(read, HARD)).toBeNull();
    await board.ready();
    expect(await board.position()).toBe(JUDGED);
    await board.set("fen", HARD.replace("n6p", "1n5p"));
    await expect.poll(async () => (await heard(page, "position")).length).toBe(2);
  });

  test("is judged off the page too, and retro() lets other tasks run meanwhile", async ({ open, page }) => {
    await open(`<castling-board problem></castling-board>`);
    const [fen, status, tasks] = await page.evaluate(async (fen) => {
      const { retro } = await import("/lab/castling-lab.js");
      const detached = Object.assign(document.createElement("castling-board"), { fen, problem: true });
      const explained = await detached.explain();
      const { port1, port2 } = new MessageChannel();
      let tasks = 0;
      port1.onmessage = () => port2.postMessage(tasks++);
      port2.postMessage(0);
      const { rights } = await retro({ fen });
      port1.close();
      return [explained.fen, rights[0].status, tasks];
    }, HARD);
    expect([fen, status]).toEqual([JUDGED, "disproved"]);
    expect(tasks).toBeGreaterThan(1);
  });

  test("answers calls in the order in which they came", async ({ open }) => {
    const board = await open(`<castling-board problem></castling-board>`);
    const after = await board.element.evaluate(async (element, fen) => {
      element.fen = fen;
      const first = element.play("a5");
      await new Promise((resolve) => setTimeout(resolve));
      await Promise.all([first, element.play("Rg1"), element.undo()]);
      return element.position;
    }, HARD);
    expect(after).toMatch(/^8\/n6p\/6b1\/p1n1b1qp.*4K2R w/);
  });

  test("is shown at once on an editable board, and then warned of", async ({ open }) => {
    const board = await open(`<castling-board editable fen="${HARD}"></castling-board>`);
    expect(await board.position()).toBe(HARD);
    await expect(board.find(".proof.bad")).toBeAttached();
  });
});
