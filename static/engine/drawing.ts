// A diagram as SVG text that stands alone, for server HTML and e-mail.

import pieces from "build:pieces";
import { fairySymbols } from "./fairies.ts";

const SIDE = 45;
const [LIGHT, DARK, INK] = ["#f2dfbf", "#c9a27a", "#3b2a17"];

export function draw(men: (string | null)[][], isFlipped: boolean, description: string): string {
  const [ranks, files] = [men.length, men[0]?.length ?? 0];
  let [squares, labels, drawn] = ["", "", ""];
  for (const [row, rank] of men.entries()) {
    for (const [file, symbol] of rank.entries()) {
      const [x, y] = [(isFlipped ? files - 1 - file : file) * SIDE, (isFlipped ? ranks - 1 - row : row) * SIDE];
      if ((ranks - 1 - row + file) % 2 === 0) squares += `M${x} ${y}h${SIDE}v${SIDE}h-${SIDE}z`;
      if (x === 0) labels += `<text x="2" y="${y + 9}">${ranks - row}</text>`;
      if (y === (ranks - 1) * SIDE) labels += `<text x="${x + 2}" y="${y + SIDE - 2}">${"abcdefghij"[file]}</text>`;
      if (symbol) drawn += `<g transform="translate(${x} ${y})">${pieces[symbol] ?? `<use href="#${symbol}"/>`}</g>`;
    }
  }
  const symbols = Object.entries(pieces).map(([id, markup]) => `<g id="${id}">${markup}</g>`);
  const defs = drawn.includes("<use") ? `<defs>${symbols.join("")}${fairySymbols()}</defs>` : "";
  const [width, height] = [files * SIDE, ranks * SIDE];
  const title = description.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" role="img">` +
    `<title>${title}</title><!-- Pieces by Colin M. L. Burnett, GPL-2.0-or-later -->${defs}` +
    `<rect width="${width}" height="${height}" fill="${LIGHT}"/><path d="${squares}" fill="${DARK}"/>` +
    `<g fill="${INK}" font-family="sans-serif" font-size="8" direction="ltr">${labels}</g>${drawn}</svg>`
  );
}
