// The TypeScript side of the wasm boundary. src/elements has the other.

import type { Language } from "../browser/language.ts";
import type { BoardAttributes, Explanation, Retro, Ruling } from "../types.ts";

/** What the wasm may ask of an element. */
export interface Host {
  element: Element;
  attribute(name: string): string | null;
  emit(name: string, detail: unknown): void;
  changing(): void;
  rendered(): void;
}

/** A widget's state. It holds on to the page only while it is mounted. */
export interface Mountable {
  /** Returns the element that shows the widget: `spare`, or one that another widget has left. */
  mount(spare: HTMLElement, host: Host): HTMLElement;
  unmount(): void;
}

export interface Widget extends Mountable {
  configure(host: Host, textWasSet: boolean): void;
  speak(language: Language): void;
  /** Whether a change is held up by the detective. Only a board with the extras has these two. */
  isBehind?(): boolean;
  investigate?(host: Host): void;
}

export interface BoardWidget extends Widget {
  position(): string | undefined;
  explain(): Explanation;
  play(host: Host, move: unknown): void;
  undo(host: Host): void;
  reset(host: Host): void;
  /** Shows what it can of attributes that are meant for a larger wasm. */
  preview(host: Host): void;
  handOver(): unknown;
  /** A plain board has none. */
  takeOver?(host: Host, handover: unknown): void;
}

export interface FullBoardWidget extends BoardWidget {
  switchRules(host: Host, rules: unknown): void;
  toPgn(): string;
  toAttributes(): BoardAttributes;
}

export interface BoardExports {
  BoardElement: new (language: Language, seed: number) => BoardWidget;
  explain(language: Language, source: unknown, seed: number): Explanation;
}

/** Each rank from the top, with the id of a symbol or `null` for each square. */
export type Men = (string | null)[][];

export interface ExtrasExports extends BoardExports {
  Inquest: new (language: Language, problem: unknown) => { advance(): Retro | undefined; free(): void };
  arbitrate(language: Language, incident: unknown): Ruling;
  menOf(language: Language, fen: string, rules: string): Men;
  draw(men: Men, isFlipped: boolean, description: string): string;
}

export interface CourseExports extends ExtrasExports {
  LessonElement: new (language: Language) => Widget;
  QuizElement: new (language: Language, seed: number) => Widget;
}

/** The styles, symbols and DOM chores that come with a wasm. */
export interface Look {
  styles: string[];
  symbols: string;
  afterRender(root: ShadowRoot): void;
}

/** After a fault inside a wasm nothing in it can be trusted, and the next widget gets a new one. */
export interface Instance {
  hasFailed: boolean;
}

export interface EngineModule<Exports> {
  Language: typeof Language;
  start(wasm: Response): Promise<Exports & Look & { instance: Instance }>;
}

/** A running wasm, with its words in one language. */
export type Engine<Exports = BoardExports> = Exports & Look & { language: Language; instance: Instance };

/** By language: a way to get the Fluent text that an engine needs. */
export type Locales = Record<string, () => Promise<{ default: string }>>;
