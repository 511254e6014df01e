// How soon the widget answers, and whether it keeps the page still.

import type { Browser, Page } from "@playwright/test";
import { FIGURE, OURS, type Site } from "./pages.ts";
import { centres, head, median, row, visit } from "./visit.ts";

const READY = { playable: OURS.isPlayable };

/** From the release of the mouse to the end of the script that it sets off, and to the paint that shows `change`. */
async function timed(page: Page, change: string, release: () => Promise<void>): Promise<[number, number]> {
  await page.evaluate(`window.answered = new Promise((done, fail) => {
    const before = ${change}, root = document.querySelector("main > :last-child").shadowRoot;
    let built;
    addEventListener("pointerup", ({ timeStamp }) => {
      painted(() => ${change} !== before).then((shown) => done([built - timeStamp, shown - timeStamp]), fail);
    }, { once: true, capture: true });
    new MutationObserver(() => { if (${change} !== before) built ??= performance.now(); })
      .observe(root, { subtree: true, childList: true, characterData: true });
  }); 0`);
  await release();
  return page.evaluate("answered");
}

export async function responses(browser: Browser, site: Site, runs: number): Promise<void> {
  head("Response, ms", "Slowdown", "To the new DOM", "To the paint", "Slowest paint");
  for (const cpu of [4, 1]) await responsesAt(cpu, browser, site, runs);
}

async function responsesAt(cpu: number, browser: Browser, site: Site, runs: number): Promise<void> {
  const report = (name: string, samples: [number, number][]): void =>
    row(
      name,
      `${cpu}x`,
      median(samples.map(([built]) => built)),
      median(samples.map(([, shown]) => shown)),
      Math.max(...samples.map(([, shown]) => shown)),
    );

  await visit(browser, site.page(OURS.head, OURS.board), READY, { cpu }, async ({ page, mark }) => {
    await mark("playable");
    const [at, samples] = [await centres(page, OURS.squares), [] as [number, number][]];
    for (let run = 0; run < runs * 2; run++) {
      await page.mouse.move(...at("e1"));
      await page.mouse.down();
      await page.mouse.move(...at(run % 2 ? "c1" : "g1"), { steps: 3 });
      await page.waitForTimeout(100);
      samples.push(await timed(page, `$$$(".status")[0].textContent`, () => page.mouse.up()));
      await page.evaluate(`document.querySelector("castling-board").reset()`);
    }
    report("Drop to verdict", samples);
  });

  const quiz = site.page(OURS.head, `<castling-quiz seed="1" count="200"></castling-quiz>`);
  await visit(browser, quiz, READY, { cpu }, async ({ page, mark }) => {
    await mark("playable");
    const samples: [number, number][] = [];
    for (let run = 0; run < runs * 3; run++) {
      await page.evaluate(ANSWER_ANYHOW);
      await page.getByRole("button", { name: "Next", exact: true }).hover();
      await page.mouse.down();
      await page.waitForTimeout(100);
      samples.push(await timed(page, `$$$(".banner")[0].textContent`, () => page.mouse.up()));
    }
    report("Next quiz question", samples);
  });
}

/** Gives the page's quiz some answer, whatever it asks. */
export const ANSWER_ANYHOW = `(async () => {
  const root = document.querySelector("castling-quiz").shadowRoot, press = (selector) => root.querySelector(selector).click();
  if (root.querySelector(".options, .primary")) return press(".options button, .primary");
  const rank = root.querySelector("[data-square]").dataset.square === "a8" ? 1 : 8;
  for (const file of "eg") press("[data-square=" + file + rank + "]");
  // Where that was no answer, each man in turn tries a step forward.
  const cells = [...root.querySelectorAll("[data-square]")];
  for (const [index, cell] of cells.entries()) {
    if (!cell.matches(".movable")) continue;
    await painted(() => true);
    if (root.querySelector(".status:is(.good, .bad)")) return;
    for (const each of [cell, cells[index - 8]]) each?.click();
  }
})()`;

export async function layoutShift(browser: Browser, site: Site): Promise<void> {
  const below = "<p>The lesson goes on here.</p>".repeat(20);
  const blocking = OURS.head.replace("<script", `<script blocking="render"`);
  const styled = `<link rel="stylesheet" href="/castling-lab.css">${OURS.head}`;
  head("Layout shift while loading", "800 px wide", "360 px wide");
  for (const [name, script, body] of [
    ["A figure above text", OURS.head, FIGURE.board + below],
    ["A figure above text, with `castling-lab.css`", styled, FIGURE.board + below],
    ["A board above text", OURS.head, OURS.board + below],
    ["A board above text, with `castling-lab.css`", styled, OURS.board + below],
    ['A board above text, `blocking="render"`', blocking, OURS.board + below],
    ['A lesson above text, `blocking="render"`', blocking, `<castling-lesson></castling-lesson>${below}`],
    ['`compare` above text, `blocking="render"`', blocking, `<castling-board compare></castling-board>${below}`],
  ] as const) {
    const shifts: number[] = [];
    for (const width of [800, 360]) {
      await visit(
        browser,
        site.page(script, body),
        READY,
        { cpu: 4, isSlowLink: true, width },
        async ({ page, mark }) => {
          await mark("playable");
          // Shifts are reported late on a busy page.
          await page.waitForTimeout(1000);
          shifts.push(await page.evaluate("shifted"));
        },
      );
    }
    row(name, ...shifts);
  }
}
