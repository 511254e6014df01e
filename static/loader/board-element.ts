import { board } from "build:parts";
import type { Board, Widget } from "#wasm";
import type { BoardAttributes, BoardMethods, Explanation } from "../types.ts";
import { ATTRIBUTES } from "./attributes.ts";
import type { Host } from "./host.ts";
import type { Instance } from "./instance.ts";
import { attempt, randomSeed } from "./values.ts";
import { type Diagram, plainDiagram } from "./view/still.ts";
import { WidgetElement } from "./widget-element.ts";

export class BoardElement extends WidgetElement implements BoardMethods {
  static readonly observedAttributes = [...ATTRIBUTES.board, "pieces"];
  protected readonly wasm = board;
  #board: Board | undefined;
  #lastCall: Promise<unknown> = Promise.resolve();

  protected create({ Board }: Instance["exports"], host: Host, snapshot?: Uint8Array): Widget {
    this.#board = new Board(host, randomSeed(), snapshot);
    return this.#board.widget();
  }

  protected override snapshot(): Uint8Array | undefined {
    return this.#board?.snapshot();
  }

  protected override diagram(): Diagram | undefined {
    return plainDiagram(this);
  }

  get position(): string | null {
    return (this.catchUp() && this.#board?.position()) ?? null;
  }

  explain(): Promise<Explanation> {
    return this.#call((board) => board.explain());
  }

  play(move: string): Promise<void> {
    return this.#call((board) => void board.play(move));
  }

  undo(): Promise<void> {
    return this.#call((board) => void board.undo());
  }

  reset(): Promise<void> {
    return this.#call((board) => void board.reset());
  }

  switchRules(rules: string): Promise<void> {
    return this.#call((board) => void board.switchRules(rules));
  }

  toPgn(): Promise<string> {
    return this.#call((board) => board.toPgn());
  }

  toAttributes(): Promise<BoardAttributes> {
    return this.#call<string[][]>((board) => board.toAttributes()).then(Object.fromEntries);
  }

  /** A script's calls run in the order in which they came. Each ends when the page shows its result. */
  #call<T>(run: (board: Board) => string | undefined): Promise<T> {
    const done = this.#lastCall.then(async () => {
      const live = await this.settled();
      try {
        const json = attempt(() => run(this.#board as Board), live.language);
        return (json && live.language.read(json)) as T;
      } finally {
        await live.settled();
      }
    });
    this.#lastCall = done.catch(() => {});
    return done;
  }
}
