// Memory over long use, cost as the input grows, and input past the limits.

import type { Browser } from "@playwright/test";
import { Chess } from "chess.js";
import { OURS, type Site } from "./pages.ts";
import { ANSWER_ANYHOW } from "./responses.ts";
import { head, median, row, visit } from "./visit.ts";

const READY = { playable: OURS.isPlayable };

const INSERT_AND_REMOVE = `(async () => {
  const board = document.querySelector("castling-board").cloneNode();
  document.body.prepend(board);
  await board.ready;
  await board.play("O-O-O");
  board.remove();
})()`;

const ONE_QUESTION = `(async () => {
  const quiz = document.querySelector("castling-quiz"), find = (selector) => quiz.shadowRoot.querySelector(selector);
  await ${ANSWER_ANYHOW};
  await painted(() => find(".status:is(.good, .bad)"));
  find(".primary").click();
  await painted(() => !find(".status:is(.good, .bad)"));
  if (find("[part=board]")) return;
  quiz.setAttribute("seed", quiz.getAttribute("seed") + "x");
  await painted(() => find("[part=board]"));
})()`;

export async function longUse(browser: Browser, site: Site): Promise<void> {
  head("Memory in kB (DOM nodes) after", "200", "600", "1,000");
  for (const [name, body, act] of [
    ["Insertions and removals", OURS.board, INSERT_AND_REMOVE],
    ["Quiz questions", `<castling-quiz seed="1" count="200"></castling-quiz>`, ONE_QUESTION],
  ] as const) {
    await visit(browser, site.page(OURS.head, body), READY, {}, async ({ page, mark, memory }) => {
      await mark("playable");
      const cells: string[] = [];
      for (let done = 100; done <= 1000; done += 100) {
        await page.evaluate(`(async () => { for (let i = 0; i < 100; i++) await ${act} })()`);
        const { bytes, nodes } = await memory();
        if (done % 400 === 200) cells.push(`${Math.round(bytes / 1000)} (${nodes})`);
      }
      row(name, ...cells);
    });
  }
}

/** Quiet moves picked by a fixed rule, so that the game goes on. */
function longGame(plies: number): string[] {
  const game = new Chess();
  return Array.from({ length: plies }, (_, ply) => {
    const moves = game.moves();
    const quiet = moves.filter((move) => !/[x+#]/.test(move));
    const choices = quiet.length ? quiet : moves;
    return game.move(choices[(ply * 7919) % choices.length] ?? "").san;
  });
}

export async function scaling(browser: Browser, site: Site, runs: number): Promise<void> {
  const [url, moves] = [site.page(OURS.head, OURS.board), longGame(1000)];
  const cost = (markup: string): Promise<number[]> =>
    visit(browser, url, READY, {}, async ({ page, mark, memory, metrics }) => {
      await mark("playable");
      const [{ bytes }, { TaskDuration: start = 0 }] = [await memory(), await metrics()];
      await page.evaluate(`(async () => {
        document.querySelector("main").insertAdjacentHTML("beforeend", ${JSON.stringify(markup)});
        await Promise.all([...document.querySelectorAll("castling-board")].map((board) => board.explain()));
        await painted(() => true);
      })()`);
      return [(((await metrics()).TaskDuration ?? 0) - start) * 1000, ((await memory()).bytes - bytes) / 1000];
    });
  const game = (plies: number): string => `<castling-board pgn="${moves.slice(0, plies).join(" ")}"></castling-board>`;
  head("Ten times the input", "CPU, ms", "Times", "Memory, kB", "Times");
  for (const [name, ...sizes] of [
    ["20 to 200 live boards", OURS.board.repeat(20), OURS.board.repeat(200)],
    ["100 to 1,000 half-moves, on 10 boards", game(100).repeat(10), game(1000).repeat(10)],
  ] as const) {
    const samples: number[][] = [];
    for (let run = 0; run < Math.min(runs, 3); run++)
      samples.push([...(await cost(sizes[0])), ...(await cost(sizes[1]))]);
    const [ms = 0, kB = 0, laterMs = 0, laterKB = 0] = [0, 1, 2, 3].map((at) =>
      Math.round(median(samples.map((sample) => sample[at] ?? 0))),
    );
    row(name, `${ms} to ${laterMs}`, laterMs / ms, `${kB} to ${laterKB}`, laterKB / kB);
  }
}

export async function limits(browser: Browser, site: Site): Promise<void> {
  head("Past a limit, at 4x slowdown", "Code", "ms");
  await visit(
    browser,
    site.page(OURS.head, `${OURS.board}<castling-quiz></castling-quiz>`),
    {},
    { cpu: 4 },
    async ({ page }) => {
      await page.waitForLoadState();
      await page.evaluate(
        `Promise.all([...document.querySelectorAll("castling-board, castling-quiz")].map((e) => e.ready))`,
      );
      for (const [name, element, attribute, value] of [
        ["1 MB of text", "board", "pgn", `"e4 ".repeat(333_334)`],
        ["20 MB of text", "board", "pgn", `"e4 ".repeat(7e6)`],
        ["2,000 half-moves", "board", "pgn", `"Nf3 Nf6 Ng1 Ng8 ".repeat(60_000)`],
        ["Variations 64 deep", "board", "pgn", `"1. e4 " + "(1. d4 ".repeat(100_000)`],
        ["50 kB to search", "board", "pgn", `"Why? 1 e4 e5 2 Ke4 " + "1 e4 3 e4 ".repeat(4900)`],
        ["200 questions", "quiz", "count", "201"],
      ] as const) {
        const [code, ms] = await page.evaluate<[string, number]>(`new Promise((done) => {
        const element = document.querySelector("castling-${element}"), value = ${value}, start = performance.now();
        element.addEventListener("castling-error", ({ detail }) => done([detail.code, performance.now() - start]));
        element.setAttribute("${attribute}", value);
      })`);
        row(name, `\`${code}\``, ms);
      }
    },
  );
}
