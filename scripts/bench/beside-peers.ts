// What can be measured of any board. The targets take turns within each run.

import { readFileSync } from "node:fs";
import type { Browser } from "@playwright/test";
import { OURS, type Site, TARGETS, type Target } from "./pages.ts";
import { centres, head, median, row, visit } from "./visit.ts";

const MEN = 19;
const MOVES = 60;
type Figures = Record<string, number>;

function marks({ men, isPlayable }: Target, boards = 1): Record<string, string> {
  return { visible: `${men} >= ${MEN * boards}`, playable: `${men} >= ${MEN * boards} && ${isPlayable}` };
}

async function measure(
  browser: Browser,
  site: Site,
  target: Target,
  [one, twenty]: [string, string],
): Promise<Figures> {
  const loading = await visit(
    browser,
    one,
    marks(target),
    { cpu: 4, isSlowLink: true },
    async ({ mark, paths, page }) => ({
      "Board visible, ms": await mark("visible"),
      "Board playable, ms": await mark("playable"),
      "Download, kB": paths.reduce((sum, path) => sum + (site.sizes.get(path) ?? 0), 0) / 1000,
      "Playable on a second visit, ms": await page.goto("about:blank").then(async () => {
        await page.goto(one, { waitUntil: "commit" });
        return mark("playable");
      }),
    }),
  );
  const many = await visit(browser, twenty, marks(target, 20), {}, async ({ mark, metrics, page }) => {
    await mark("playable");
    // Work that was only put off must count too.
    await page.waitForTimeout(300);
    return { "Main-thread CPU for 20 boards, ms": ((await metrics()).TaskDuration ?? 0) * 1000 };
  });
  const drag = await visit(browser, one, marks(target), {}, async ({ cdp, mark, metrics, page }) => {
    await mark("playable");
    const at = await centres(page, target.squares);
    await page.mouse.move(...at("e1"));
    await page.mouse.down();
    await page.mouse.move(...at("e2"), { steps: 5 });
    const { ScriptDuration: before = 0 } = await metrics();
    // Playwright's own mouse runs a script in the page at each move, which costs more than any board's.
    const [[fromX, fromY], [toX, toY]] = [at("e2"), at("h6")];
    for (let step = 1; step <= MOVES; step++) {
      const [x, y] = [fromX + ((toX - fromX) * step) / MOVES, fromY + ((toY - fromY) * step) / MOVES];
      await cdp.send("Input.dispatchMouseEvent", { type: "mouseMoved", x, y, button: "left", buttons: 1 });
    }
    return { "Script for a pointer move, µs": ((((await metrics()).ScriptDuration ?? 0) - before) * 1e6) / MOVES };
  });
  const drop = await visit(browser, one, marks(target), { cpu: 4 }, async ({ mark, page }) => {
    await mark("playable");
    const [at, times] = [await centres(page, target.squares), [] as number[]];
    // Each board takes these moves. Ours answers each with new verdicts.
    for (const [from = "", to = ""] of [
      ["a2", "a3"],
      ["a7", "a6"],
      ["e1", "c1"],
      ["h7", "h6"],
      ["h2", "h3"],
    ]) {
      await page.mouse.move(...at(from));
      await page.mouse.down();
      await page.mouse.move(...at(to), { steps: 3 });
      await page.waitForTimeout(250);
      await page.evaluate(`window.dropped = new Promise((done) => addEventListener("pointerup", ({ timeStamp }) =>
        painted(() => true).then((shown) => done(shown - timeStamp)), { once: true, capture: true })); 0`);
      await page.mouse.up();
      times.push(await page.evaluate("dropped"));
      await page.waitForTimeout(350);
    }
    return { "Drop to paint at 4x, ms": median(times) };
  });
  return { ...loading, ...many, ...drag, ...drop };
}

export async function besidePeers(browser: Browser, site: Site, runs: number): Promise<void> {
  const entrants = TARGETS.map((target) => ({
    target,
    pages: [site.page(target.head, target.board), site.page(target.head, target.board.repeat(20))] as [string, string],
    samples: [] as Figures[],
  }));
  for (let run = 0; run < runs; run++) {
    for (const { target, pages, samples } of entrants) samples.push(await measure(browser, site, target, pages));
  }
  head("Measure", ...TARGETS.map(({ name }) => name), "Figure's ratio", "Board's ratio");
  for (const name of Object.keys(entrants[0]?.samples[0] ?? {})) {
    const medians = entrants.map(({ samples }) => median(samples.map((sample) => sample[name] ?? 0)));
    const [figure = 0, board = 0, chessground = 0] = medians;
    row(name, ...medians, figure / chessground, board / chessground);
  }
}

/** Both go through the same 300 positions in turn, each run. */
export async function besideChessJs(browser: Browser, site: Site, runs: number): Promise<void> {
  const fens = readFileSync("tests/cases/standard.jsonl", "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).fen);
  const url = site.page(`<script type="module" src="/chess-js.js"></script>`, "");
  const samples = await visit(browser, url, { loaded: "window.mayCastle" }, {}, async ({ mark, page }) => {
    await mark("loaded");
    return page.evaluate<[number, number][]>(`(async () => {
      const { explain } = await import("/${OURS.name}.js"), fens = ${JSON.stringify(fens)}, samples = [];
      for (let run = -3; run < ${runs}; run++) {
        const start = performance.now();
        for (const fen of fens) await explain({ fen });
        const middle = performance.now();
        for (const fen of fens) mayCastle(fen);
        if (run >= 0) samples.push([middle - start, performance.now() - middle]);
      }
      return samples;
    })()`);
  });
  const [ours = 0, theirs = 0] = [0, 1].map(
    (side) => (median(samples.map((pair) => pair[side] ?? 0)) * 1000) / fens.length,
  );
  head("Measure", "`explain()`", "chess.js", "Ratio");
  row("From a FEN to a verdict, µs", ours, theirs, ours / theirs);
}
