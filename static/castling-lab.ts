import { BoardElement } from "./loader/board-element.ts";
import { boardEngine } from "./loader/engines.ts";
import { answer, randomSeed, textFields } from "./loader/values.ts";
import type { Explanation, Source } from "./types.ts";

export type * from "./types.ts";

// A page may well include the script twice, from two addresses.
if (!customElements.get("castling-board")) customElements.define("castling-board", BoardElement);

/** Judges every special move of the side to move, in the final position. */
export async function explain(source: Source = {}): Promise<Explanation> {
  const [fen, pgn, rules] = textFields(source, "fen", "pgn", "rules");
  const engine = await boardEngine();
  return answer(() => engine.explain(fen, pgn, rules, randomSeed()));
}
