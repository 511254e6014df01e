import { nextTask } from "./common/next-task.ts";
import { BoardElement } from "./loader/board-element.ts";
import { type EngineLoader, inTime } from "./loader/engine-start.ts";
import { boardEngine, extrasEngine } from "./loader/engines.ts";
import { hasRichText } from "./loader/needs.ts";
import { reflectAttributes } from "./loader/properties.ts";
import { LessonElement, QuizElement } from "./loader/study-elements.ts";
import { attempt, randomSeed, snapshot } from "./loader/values.ts";
import { say, spoken } from "./loader/words.ts";
import type { Explanation, Incident, InLanguage, Picture, Problem, Retro, Ruling, Source } from "./types.ts";

export type * from "./types.ts";

for (const [name, element] of Object.entries({ board: BoardElement, lesson: LessonElement, quiz: QuizElement })) {
  // A server has no elements, and a page may well include the script twice, from two addresses.
  if (!globalThis.customElements || customElements.get(`castling-${name}`)) continue;
  reflectAttributes(element.prototype, element.observedAttributes);
  customElements.define(`castling-${name}`, element);
}

function start<E>(engine: EngineLoader<E>, argument: InLanguage | undefined): E | Promise<E> {
  const language = spoken(argument?.lang) ?? "en";
  return engine.loaded(language) ?? inTime(engine(language), language);
}

/** Judges every special move of the side to move, in the final position. */
export async function explain(source: Source = {}): Promise<Explanation> {
  const asGiven = snapshot(source);
  const get = (name: string): unknown => (asGiven as Record<string, unknown> | null)?.[name];
  const engine = await start(hasRichText(get) ? extrasEngine : boardEngine, source);
  return attempt(() => engine.explain(engine.language, asGiven, randomSeed()));
}

/** Rules on the acts of one player's hand, as an arbiter would. */
export async function arbitrate(incident: Incident): Promise<Ruling> {
  const asGiven = snapshot(incident);
  const engine = await start(extrasEngine, incident);
  return attempt(() => engine.arbitrate(engine.language, asGiven));
}

/** Which castling rights a problem's diagram disproves. The FEN's own rights are ignored. */
export async function retro(problem: Problem): Promise<Retro> {
  const asGiven = snapshot(problem);
  const engine = await start(extrasEngine, problem);
  const inquest = attempt(() => new engine.Inquest(engine.language, asGiven));
  try {
    let answer: Retro | undefined;
    while (!answer) answer = await nextTask().then(() => attempt(() => inquest.advance()));
    return answer;
  } finally {
    inquest.free();
  }
}

/** The final position as SVG that needs no script or style sheet. */
export async function diagram(source: Picture = {}): Promise<string> {
  const isFlipped = String(source?.orientation).trim().toLowerCase() === "black";
  const [{ fen, rules }, engine] = await Promise.all([explain(source), start(extrasEngine, source)]);
  const description = say(engine.language.tag, "still-position", { fen });
  return attempt(() => engine.draw(engine.menOf(engine.language, fen, rules), isFlipped, description));
}
