import { BoardElement } from "./loader/board-element.ts";
import { boardEngine } from "./loader/engines.ts";
import { LessonElement, QuizElement } from "./loader/study-elements.ts";
import { actionLines, answer, randomSeed, textFields } from "./loader/values.ts";
import type { Explanation, Incident, Retro, Ruling, Source } from "./types.ts";

export type * from "./types.ts";

// A page may well include the script twice, from two addresses.
for (const [name, element] of Object.entries({ board: BoardElement, lesson: LessonElement, quiz: QuizElement })) {
  if (!customElements.get(`castling-${name}`)) customElements.define(`castling-${name}`, element);
}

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

/** Which castling rights a problem's diagram disproves. The FEN's own rights are ignored. */
export async function retro(problem: { fen: string }): Promise<Retro> {
  const [fen] = textFields(problem, "fen");
  const engine = await boardEngine();
  return answer(() => engine.retro(fen));
}
