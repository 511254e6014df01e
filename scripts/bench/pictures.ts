// How well and how fast check.html reads screenshots: drawn ones, and those of a folder PICTURES with a labels.jsonl.

import { readFileSync } from "node:fs";
import type { Browser, Page } from "@playwright/test";
import type { Site } from "./pages.ts";
import { head, median, row, visit } from "./visit.ts";

const DRAWN = 30;
const SCREENS = [
  { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, side: 390 },
  { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, side: 360 },
  { viewport: { width: 1366, height: 768 }, deviceScaleFactor: 1, side: 520 },
];

interface Sample {
  placement: string;
  buffer: Buffer;
}

/** Every other one has Black at the bottom, and every third is a JPEG. chessground's have an arrow and a last move. */
async function drawn(browser: Browser, site: Site, peer: string): Promise<Sample[]> {
  const lines = readFileSync("tests/cases/standard.jsonl", "utf8").split("\n").slice(0, DRAWN);
  const samples: Sample[] = [];
  for (const [index, line] of lines.entries()) {
    const { side = 360, ...screen } = SCREENS[(index >> 1) % SCREENS.length] ?? {};
    const [page, { fen }] = [await browser.newPage(screen), JSON.parse(line)];
    const script = `<link rel="stylesheet" href="/${peer}.css"><script type="module" src="/${peer}.js"></script>`;
    const board = `<div class="board" style="width:${side}px;height:${side}px;margin-left:-8px" data-fen="${fen}"
      data-bottom="${index % 2 ? "black" : "white"}"></div>`;
    await page.goto(site.page(script, `${board}<p>${"Kxd2 Nxe4 12. Qx 1500 ".repeat(30)}`), {
      waitUntil: "networkidle",
    });
    const buffer = await page.screenshot(index % 3 ? {} : { type: "jpeg", quality: 60 });
    samples.push({ placement: fen.split(" ")[0], buffer });
    await page.close();
  }
  return samples;
}

function labelled(folder: string): Sample[] {
  const lines = readFileSync(`${folder}/labels.jsonl`, "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line)).map((it) => ({ ...it, buffer: readFileSync(`${folder}/${it.file}`) }));
}

/** What was read, and the milliseconds from the file's arrival to the paint. */
async function read(page: Page, { buffer }: Sample): Promise<[string | null, number]> {
  await page.evaluate(`location.hash = "#n=" + Math.random()`);
  await page.locator(".original").waitFor({ state: "detached" });
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Screenshot or file" }).click();
  await page.evaluate(`window.took = new Promise((done) => addEventListener("change", ({ timeStamp }) =>
    painted(() => /pieces-at/.test(location.hash) || document.querySelector("#trouble")).then((end) => done(end - timeStamp)),
    { once: true, capture: true })); 0`);
  await (await chooser).setFiles({ name: "picture", mimeType: "image/png", buffer });
  const took = await page.evaluate<number>("took");
  return [new URLSearchParams(new URL(page.url()).hash.slice(1)).get("pieces-at"), took];
}

export async function pictures(browser: Browser, site: Site): Promise<void> {
  const groups = {
    chessground: await drawn(browser, site, "chessground"),
    "cm-chessboard's Staunty": await drawn(browser, site, "cm-chessboard"),
    ...(process.env.PICTURES ? { [process.env.PICTURES]: labelled(process.env.PICTURES) } : {}),
  };
  head("Pictures", "Entirely right", "Right but upside down", "First, ms at 4x", "Median", "Slowest");
  for (const [name, samples] of Object.entries(groups)) {
    await visit(browser, `${site.server.origin}/check.html`, {}, { cpu: 4 }, async ({ page }) => {
      await page.locator("#text").waitFor();
      const results: [string | null, number][] = [];
      for (const sample of samples) results.push(await read(page, sample));
      const count = (turn: (placement: string) => string): number =>
        samples.filter(({ placement }, index) => results[index]?.[0] === turn(placement)).length;
      const times = results.map(([, took]) => took);
      const [right, turned] = [count((it) => it), count((it) => [...it].reverse().join(""))];
      row(name, `${right} of ${samples.length}`, turned, times[0] ?? 0, median(times), Math.max(...times));
    });
  }
}
