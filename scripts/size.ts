// Prints what each kind of page downloads, and fails if that is over its budget in any language.

import { brotliCompressSync } from "node:zlib";
import type { Outputs } from "./outputs.ts";

/** In kB, with brotli. docs/performance.md says what takes the room. */
const BUDGETS: [page: string, part: string, entries: string[], budget: number][] = [
  ["a figure", "figure", ["castling-lab.js"], 115],
  ["a board", "board", ["castling-lab.js"], 230],
  ["a lesson", "course", ["castling-lab.js"], 360],
  ["a pupil's set", "player", ["embed.html", "embed.css", "embed.js", "castling-lab.set.js"], 470],
];

const PICTURE_READER_KB = 250;

/** PHP takes no larger upload by default. */
const UPLOAD_KB = 2000;

export async function checkBudgets(outputs: Outputs): Promise<void> {
  for (const file of ["castling-lab-wordpress.zip", "castling-lab-source.zip"]) {
    const upload = ((await outputs.read(file))?.length ?? Infinity) / 1000;
    console.log(`${file}: ${upload.toFixed(0)} kB of ${UPLOAD_KB}`);
    if (upload > UPLOAD_KB) process.exitCode = 1;
  }
  const size = async (file: string): Promise<number> =>
    brotliCompressSync((await outputs.read(file)) ?? "").length / 1000;
  const sizeOfPart = async (name: string): Promise<number> => size(await outputs.part(name));
  const picture = (await sizeOfPart("picture.wasm")) + (await sizeOfPart("picture.js"));
  console.log(`the reader of pictures: ${picture.toFixed(0)} kB of ${PICTURE_READER_KB}`);
  if (picture > PICTURE_READER_KB) process.exitCode = 1;
  for (const [page, part, entries, budget] of BUDGETS) {
    const words = Math.max(
      ...(await Promise.all(outputs.locales.languages.map((tag) => sizeOfPart(`${part}.${tag}.js`)))),
    );
    const scripts = await Promise.all([...entries.map(size), sizeOfPart(`${part}.js`), sizeOfPart("language.js")]);
    const sizes = { wasm: await sizeOfPart(`${part}.wasm`), scripts: scripts.reduce((sum, each) => sum + each), words };
    const total = sizes.wasm + sizes.scripts + words;
    const parts = Object.entries(sizes).map(([name, each]) => `${name} ${each.toFixed(1)}`);
    console.log(
      `${page}: ${total.toFixed(1)} kB of ${budget} (${parts.join(", ")})${total > budget ? ": OVER BUDGET" : ""}`,
    );
    if (total > budget) process.exitCode = 1;
  }
}
