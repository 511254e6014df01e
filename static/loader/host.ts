// What a wasm may ask of its element. src/widget.rs has the other side.

import type { Language } from "../browser/language.ts";
import { inputOf } from "./attributes.ts";
import type { LiveWidget } from "./live-widget.ts";
import { randomSeed } from "./values.ts";

export class Host {
  /** The wasm keeps its hosts, and must not keep a removed element alive. */
  readonly #live: WeakRef<LiveWidget>;

  constructor(
    live: LiveWidget,
    public language: Language,
  ) {
    this.#live = new WeakRef(live);
  }

  get element(): Element {
    return (this.#live.deref() as LiveWidget).element;
  }

  attribute(name: string): string | null {
    return inputOf(this.element, name);
  }

  readonly randomSeed = randomSeed;

  pressedTurn(): number | undefined {
    return this.#live.deref()?.pressedTurn();
  }

  changing(): void {
    this.#live.deref()?.changing();
  }

  changed(news: string): void {
    this.#live.deref()?.changed(this.language.read(news));
  }

  rendered(): void {
    queueMicrotask(() => this.#live.deref()?.rendered());
  }
}
