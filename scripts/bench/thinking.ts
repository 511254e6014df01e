// How long the opponent and the prover take in a browser, and how long they hold the page.

import { readFileSync } from "node:fs";
import type { Browser } from "@playwright/test";
import { RULES } from "../site/eras.ts";
import { OURS, type Site } from "./pages.ts";
import { head, median, row, visit } from "./visit.ts";

const REPLIES = 10;

/** The opponent plays both sides in turn. */
const selfPlay = (rules: string): string => `(async () => {
  const board = document.querySelector("castling-board"), post = MessagePort.prototype.postMessage, replies = [];
  let first, last, longest = 0;
  MessagePort.prototype.postMessage = function (...given) {
    const now = performance.now();
    if (last) longest = Math.max(longest, now - last);
    first ??= now;
    last = now;
    return post.apply(this, given);
  };
  Object.assign(board, { rules: "${rules}", level: 3 });
  for (let ply = 0; ply < ${2 * REPLIES}; ply++) {
    await board.ready;
    await painted(() => true);
    first = last = undefined;
    board.opponent = ply % 2 ? "black" : "white";
    await new Promise((moved) => board.addEventListener("castling-move", moved, { once: true }));
    if (ply >= ${REPLIES}) replies.push(last - first);
    else longest = 0;
  }
  return [replies, longest];
})()`;

/** The slowest of those that `make bench-search` goes through. */
const SLOWEST_DIAGRAMS = [
  "rN1qkbnr/3b1p2/6P1/p3pP2/1P1PN2P/8/p3P3/R1BQKBNR w",
  "rnb1k1nr/2b2pPp/8/1ppp4/pP2Pp2/N6P/P1PP4/R1BQKBNR b",
];

/** Each slice ends by posting a message, and the last by giving the answer. */
const proving = (fens: string[]): string => `(async () => {
  const { retro } = await import("/${OURS.name}.js"), post = MessagePort.prototype.postMessage, times = [];
  let last, longest = 0;
  const endSlice = () => {
    longest = Math.max(longest, performance.now() - (last ?? Infinity));
    last = performance.now();
  };
  MessagePort.prototype.postMessage = function (...given) {
    endSlice();
    return post.apply(this, given);
  };
  for (const fen of ${JSON.stringify(fens)}) {
    const start = performance.now();
    await retro({ fen });
    endSlice();
    times.push(last - start);
  }
  return [times, longest];
})()`;

export async function thinking(browser: Browser, site: Site): Promise<void> {
  const url = site.page(OURS.head, `<castling-board opponent="off" orientation="white"></castling-board>`);
  const ready = { playable: OURS.isPlayable };
  head("Level 3 at 4x, ms", "Median reply", "Slowest", "Longest slice");
  for (const rules of RULES) {
    const [replies, slice] = await visit(browser, url, ready, { cpu: 4 }, async ({ page, mark }) => {
      await mark("playable");
      return page.evaluate<[number[], number]>(selfPlay(rules));
    });
    row(rules, median(replies), Math.max(...replies), slice);
  }
  const fens = readFileSync("tests/cases/retro.jsonl", "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).fen);
  head("`retro()`, ms", "Median", "Slowest", "Longest slice");
  for (const cpu of [1, 4]) {
    const [times, slice] = await visit(browser, url, ready, { cpu }, async ({ page, mark }) => {
      await mark("playable");
      return page.evaluate<[number[], number]>(proving([...fens, ...SLOWEST_DIAGRAMS]));
    });
    row(`${cpu}x`, median(times), Math.max(...times), slice);
  }
}
