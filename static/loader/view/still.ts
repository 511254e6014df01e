// The diagram that stands until the wasm takes over. It knows no chess rule, and matches src/board/diagram.rs.

import pieces from "build:pieces";
import { inputOf } from "../attributes.ts";
import { languageOf, say } from "../words.ts";
import { stamp } from "./dom.ts";

const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w";
const PLAIN_FEN =
  /^((?:[1-8kqrbnp]{1,8}\/){7}[1-8kqrbnp]{1,8})(?: ([wb])(?: [-a-hkq]+(?: [-a-h36]+(?: \d+){0,2})?)?)?$/i;

/** Made once, since looking up a new text of this length costs as much as copying its element. */
const PIECES = Object.fromEntries(
  Object.entries(pieces).map(([id, shapes]) => [id, `<svg part="piece" viewBox="0 0 45 45">${shapes}</svg>`]),
);

export interface Diagram {
  /** Eight rows from the eighth rank down, with a dot for each empty square. */
  rows: string[];
  whiteToMove: boolean;
  fen: string;
}

/** `undefined` where only the wasm can tell what the attributes mean. */
export function plainDiagram(element: Element): Diagram | undefined {
  const fen = element.getAttribute("fen")?.trim() ?? inputOf(element, "pgn") ?? START;
  const match = PLAIN_FEN.exec(fen);
  const isOrthodox = /^(standard|chess960)?$/.test(element.getAttribute("rules") ?? "");
  const rows = match?.[1]?.replace(/\d/g, (count) => ".".repeat(Number(count))).split("/");
  if (!isOrthodox || element.matches("[pgn],[pieces]") || !rows?.every((row) => row.length === 8)) return undefined;
  return { rows, whiteToMove: match?.[2]?.toLowerCase() !== "b", fen };
}

/** `top` is the first row that is shown, as the board is seen. */
function emptyBoard(flipped: boolean, top: number, rows: number, layout: string): string {
  const layer = (classes: string, content: string): string =>
    `<svg class="${classes}" viewBox="0 0 360 ${rows * 45}" aria-hidden="true">${content}</svg>`;
  const along = (offset: number): string => [0, 1, 2, 3, 4, 5, 6, 7].map((line) => line * 45 + offset).join(" ");
  const [files, ranks] = flipped ? ["hgfedcba", "12345678"] : ["abcdefgh", "87654321"];
  const coordinates = `<text x="${along(2)}" y="${rows * 45 - 2}">${files}</text><text x="2 2 2 2 2 2 2 2" y="${along(9)}">${ranks.slice(top)}</text>`;
  let dark = "";
  for (let y = 0; y < rows; y++)
    for (let x = 1 - ((top + y) % 2); x < 8; x += 2) dark += `M${x * 45} ${y * 45}h45v45h-45z`;
  const squares = layer("layer", `<rect class="light" width="100%" height="100%"/><path class="dark" d="${dark}"/>`);
  return (
    `<div class="layout ${layout}"><div class="brief"></div><div class="stage"><div class="frame">` +
    `<div class="board files8 ranks${rows} still" part="board" role="img" tabindex="0">` +
    `${squares}${layer("layer coordinates", coordinates)}<div class="layer"></div>` +
    `</div></div><div class="tools"></div></div><div class="panel" part="panel"></div></div>`
  );
}

/** Each man is drawn in place: on a page of many boards, a sprite in each would cost more than all their men. */
export function still(host: Element, diagram: Diagram | undefined, layout: string): Element {
  const ofFigure = (name: string): string => (layout === "figure" && host.getAttribute(name)) || "";
  const flipped = host.getAttribute("orientation")?.trim().toLowerCase() === "black";
  const ranks = ofFigure("ranks")
    .match(/\b[1-8]\b/g)
    ?.map(Number) ?? [1, 8];
  const [lowest, highest] = [Math.min(...ranks), Math.max(...ranks)];
  const [top, rows] = [flipped ? lowest - 1 : 8 - highest, highest - lowest + 1];
  const language = languageOf(host);
  const view = stamp(emptyBoard(flipped, top, rows, layout));
  const board = view.querySelector(".board");
  board?.setAttribute(
    "aria-label",
    diagram ? say(language, "still-position", { fen: diagram.fen }) : say(language, "still-board"),
  );
  if (ofFigure("caption")) {
    const caption = Object.assign(stamp('<p class="own-words" dir="auto">'), { textContent: ofFigure("caption") });
    view.lastElementChild?.before(caption);
  }
  for (const [index, letter] of [...(diagram?.rows.join("") ?? "")].entries()) {
    const [cell, isWhite] = [(flipped ? 63 - index : index) - top * 8, letter < "a"];
    if (letter === "." || cell < 0 || cell >= rows * 8) continue;
    const man = stamp(PIECES[(isWhite ? "w" : "b") + letter.toLowerCase()] ?? "");
    man.setAttribute("class", `piece x${cell % 8} y${cell >> 3}${isWhite === diagram?.whiteToMove ? " movable" : ""}`);
    board?.lastElementChild?.append(man);
  }
  return view;
}
