import { BoardElement } from "./loader/board-element.ts";
import { boardEngine } from "./loader/engines.ts";
import { actionLines, answer, randomSeed, textFields } from "./loader/values.ts";
import type { Explanation, Incident, Ruling, Source } from "./types.ts";

export type * from "./types.ts";

// A page may well include the script twice, from two addresses.
if (!customElements.get("castling-board")) customElements.define("castling-board", BoardElement);

/** Judges every special move of the side to move, in the final position. */
export async function explain(source: Source = {}): Promise<Explanation> {
  const [fen, pgn, rules] = textFields(source, "fen", "pgn", "rules");
  const engine = await boardEngine();
  return answer(() => engine.explain(fen, pgn, rules, randomSeed()));
}

/** Rules on the acts of one player's hand, as an arbiter would. */
export async function arbitrate(incident: Incident): Promise<Ruling> {
  const [fen, rules, code = ""] = textFields(incident, "fen", "rules", "touchMove");
  const actions = actionLines(incident.actions);
  const engine = await boardEngine();
  return answer(() => engine.arbitrate(fen, rules, code, actions));
}
