// Which boards need more than the plain wasm. A wrong "yes" only costs a larger download.

import { attributeOf } from "./attributes.ts";
import { languageOf } from "./words.ts";

const FEN = /^(\w+\/){4,}\w+( [wb]( [-a-jkq]+( [-a-j\d]+( \d+){0,2})?)?)?$|^(#?\d+|random|)$/i;
const ENGLISH_MOVE = /^(\d+\.+)?(([KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](=[QRBN])?|O-O(-O)?)[+#]?)?$/;
/** More than the longest game takes. Longer text is not searched, since this question is asked at every render. */
const MAX_PLAIN_LENGTH = 30_000;

type Get = (name: string) => unknown;

/** Whether the text is anything but a FEN, a start number, or moves in English with nothing between them. */
export function hasRichText(get: Get): boolean {
  const [fen = "", pgn = ""] = [get("fen"), get("pgn")].map((text) => (typeof text === "string" ? text.trim() : ""));
  if (fen.length + pgn.length > MAX_PLAIN_LENGTH) return true;
  // Only the larger wasm tries Chess960 when a castle from a FEN fails.
  const mayBeShuffled = fen && pgn.includes("O-O") && !get("rules");
  const isPlain = (text: string): boolean => FEN.test(text) || text.split(/\s+/).every((it) => ENGLISH_MOVE.test(it));
  // There, R and K are other pieces.
  const mayBeForeign = /^(fr|es|pt|ru)/.test(String(get("lang"))) && /[RK][a-hx]/.test(pgn);
  return !!(get("letters") || mayBeShuffled || mayBeForeign) || !isPlain(fen) || !isPlain(pgn);
}

export function needsExtras(board: Element): boolean {
  const hasArbiter = !/^\s*(off)?\s*$/i.test(board.getAttribute("touch-move") ?? "");
  const asksForMore = ["problem", "compare", "editable", "layout", "opponent"].some(
    (name) => attributeOf(board, name) !== null,
  );
  return (
    hasArbiter || asksForMore || hasRichText((name) => (name === "lang" ? languageOf(board) : board.getAttribute(name)))
  );
}
