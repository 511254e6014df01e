import * as parts from "build:parts";
import type { Language } from "./browser/language.ts";
import type { draw } from "./engine/drawing.ts";
import { BoardElement } from "./loader/board-element.ts";
import { FigureElement } from "./loader/figure-element.ts";
import type { Instance } from "./loader/instance.ts";
import type { Part } from "./loader/part.ts";
import { reflectAttributes } from "./loader/properties.ts";
import { finish } from "./loader/services.ts";
import { LessonElement, QuestionElement, QuizElement } from "./loader/study-elements.ts";
import { attempt, randomSeed } from "./loader/values.ts";
import { say, spoken } from "./loader/words.ts";
import type { Explanation, Incident, InLanguage, Picture, Problem, Retro, Ruling, Source } from "./types.ts";

export type * from "./types.ts";

const ELEMENTS = {
  figure: FigureElement,
  board: BoardElement,
  question: QuestionElement,
  lesson: LessonElement,
  quiz: QuizElement,
};

for (const [name, element] of Object.entries(ELEMENTS)) {
  // A server has no elements, and a page may well include the script twice, from two addresses.
  if (!globalThis.customElements || customElements.get(`castling-${name}`)) continue;
  reflectAttributes(element.prototype, element.observedAttributes);
  customElements.define(`castling-${name}`, element);
}

/** The caller may change an argument while the wasm is on its way. Its fields may also be getters, or inherited. */
function copyArgument(argument: unknown): unknown {
  if (typeof argument !== "object" || !argument) return argument;
  const { fen, pgn, rules, letters, touchMove, actions } = argument as Record<string, unknown>;
  return {
    ...argument,
    fen,
    pgn,
    rules,
    letters,
    touchMove,
    actions: Array.isArray(actions) ? actions.map((it) => ({ ...it })) : actions,
  };
}

/** `run` gets the argument as it was at the call, and returns JSON. */
async function call<T>(
  part: Part,
  argument: InLanguage,
  run: (exports: Instance["exports"], given: unknown, language: Language) => string | Promise<string | undefined>,
): Promise<T> {
  const [given, tag] = [copyArgument(argument), spoken(argument?.lang) ?? "en"];
  const [{ exports }, language] = await part.load(tag);
  return language.read((await attempt(() => run(exports, given, language), language)) ?? "null");
}

/** Judges every special move of the side to move, in the final position. */
export function explain(source: Source = {}): Promise<Explanation> {
  return call(parts.functions, source, (wasm, given, language) => wasm.explain(given, language.tag, randomSeed()));
}

/** Rules on the acts of one player's hand, as an arbiter would. */
export function arbitrate(incident: Incident): Promise<Ruling> {
  return call(parts.functions, incident, (wasm, given) => wasm.arbitrate(given));
}

/** Which castling rights a problem's diagram disproves. The FEN's own rights are ignored. */
export function retro(problem: Problem): Promise<Retro> {
  return call(parts.functions, problem, (wasm, given) =>
    finish(wasm.Retro.of(given)).then((json) => new TextDecoder().decode(json)),
  );
}

/** The final position as SVG that needs no script or style sheet. */
export async function diagram(source: Picture = {}): Promise<string> {
  const tag = spoken(source?.lang) ?? "en";
  const { svg, fen, sentence } = await call<Record<"svg" | "fen" | "sentence", string>>(
    parts.functions,
    source,
    (wasm, given, language) => wasm.diagram(given, language, randomSeed()),
  );
  const { script } = await parts.functions.start(tag);
  return (script as unknown as { draw: typeof draw }).draw(svg, say(tag, "still-position", { fen }), sentence);
}
