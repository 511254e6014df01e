import { nextTask } from "../common/next-task.ts";
import type { BoardAttributes, BoardMethods, CastlingError, Explanation } from "../types.ts";
import { ATTRIBUTES, attributeOf } from "./attributes.ts";
import type { BoardWidget, Engine, FullBoardWidget } from "./binding.ts";
import type { EngineLoader } from "./engine-start.ts";
import { boardEngine, extrasEngine } from "./engines.ts";
import { hasRichText, needsExtras } from "./needs.ts";
import { type Diagram, plainDiagram } from "./still.ts";
import { attempt, randomSeed } from "./values.ts";
import { type Live, WidgetElement } from "./widget-element.ts";

export class BoardElement extends WidgetElement<Engine, BoardWidget> implements BoardMethods {
  static readonly observedAttributes = ATTRIBUTES.board;
  /** A method has been called that a plain board lacks. */
  #wantsExtras = false;

  protected engineLoader(): EngineLoader<Engine> {
    return this.#wantsExtras || needsExtras(this) ? extrasEngine : boardEngine;
  }

  protected override hasOutgrown(widget: BoardWidget): boolean {
    return !widget.takeOver && (this.#wantsExtras || needsExtras(this));
  }

  /** Without the prover, a problem would be given the wrong rights. */
  #awaitsProver(widget: BoardWidget): boolean {
    return !widget.takeOver && attributeOf(this, "problem") !== null;
  }

  protected override configure({ widget, host }: Live<Engine, BoardWidget>, textWasSet: boolean): boolean {
    if (this.#awaitsProver(widget)) return false;
    const isPreview = !widget.takeOver && hasRichText(host.attribute);
    if (isPreview) widget.preview(host);
    else widget.configure(host, textWasSet);
    return !isPreview;
  }

  protected override handOver(widget: BoardWidget): unknown {
    // Only the extras can take a game over.
    this.#wantsExtras = true;
    return widget.handOver();
  }

  protected override restore({ widget, host }: Live<Engine, BoardWidget>, state: unknown): void {
    widget.takeOver?.(host, state);
  }

  protected createWidget(engine: Engine): BoardWidget {
    return new engine.BoardElement(engine.language, randomSeed());
  }

  protected override diagram(): Diagram | undefined {
    return plainDiagram(this);
  }

  protected override async wake(): Promise<Live<Engine, BoardWidget>> {
    const live = await super.wake();
    if (!live.widget.isBehind?.()) return live;
    await this.#catchUp();
    return this.wake();
  }

  protected override async change(run: (live: Live<Engine, BoardWidget>) => void): Promise<void> {
    await super.change(run);
    if (this.current()?.widget.isBehind?.()) await this.#catchUp();
  }

  /** The view gives the detective its slices too, but an element that is off the page has none. */
  async #catchUp(): Promise<void> {
    do await nextTask();
    while (this.#investigate());
  }

  /** Gives the detective one slice, and tells whether a change was waiting for it. */
  #investigate(): boolean {
    const live = this.current();
    if (!live?.widget.isBehind?.()) return false;
    live.widget.investigate?.(live.host);
    return true;
  }

  get position(): string | null {
    const live = this.current();
    if (!live || this.#awaitsProver(live.widget)) return null;
    // A getter cannot wait, so a script that asks at once gets the detective's work done at once.
    while (this.#investigate());
    return live.widget.position() ?? null;
  }

  explain(): Promise<Explanation> {
    return this.call(({ widget }) => attempt(() => widget.explain()));
  }

  play(move: string): Promise<void> {
    return this.change(({ widget, host }) => attempt(() => widget.play(host, move)));
  }

  undo(): Promise<void> {
    return this.change(({ widget, host }) => widget.undo(host));
  }

  reset(): Promise<void> {
    return this.change(({ widget, host }) => widget.reset(host));
  }

  switchRules(rules: string): Promise<void> {
    return this.#withExtras(() =>
      this.change(({ widget, host }) => attempt(() => (widget as FullBoardWidget).switchRules(host, rules))),
    );
  }

  toPgn(): Promise<string> {
    return this.#ask((widget) => widget.toPgn());
  }

  toAttributes(): Promise<BoardAttributes> {
    return this.#ask((widget) => widget.toAttributes());
  }

  #ask<T>(question: (widget: FullBoardWidget) => T): Promise<T> {
    return this.#withExtras(() => this.call(({ widget }) => attempt(() => question(widget as FullBoardWidget))));
  }

  async #withExtras<T>(call: () => Promise<T>): Promise<T> {
    this.#wantsExtras = true;
    try {
      return await call();
    } catch (error) {
      // A live plain board can still do all that it could before.
      if ((error as CastlingError).code === "load-failed" && this.current()) this.#wantsExtras = false;
      throw error;
    }
  }
}
