// Prints what a page with one board downloads.

import { readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`.padStart(9);

let total = 0;
for (const file of ["castling-lab.js", "castling-lab.board.js", "castling-lab.board.wasm"]) {
  const bytes = brotliCompressSync(readFileSync(`dist/${file}`)).length;
  total += bytes;
  console.log(`${kilobytes(bytes)}  ${file}`);
}
console.log(`${kilobytes(total)}  a one-board page, brotli (budget: 130 kB)`);
