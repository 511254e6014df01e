import { nextTask } from "../common/next-task.ts";
import type { BoardAttributes, BoardMethods, Explanation } from "../types.ts";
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
  /** Callers share the wait for the detective, so that they go on in the order in which they came. */
  #catchingUp: Promise<void> | undefined;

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

  protected override stateOf(widget: BoardWidget): unknown {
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
    return this.#backlog()?.then(() => this.wake()) ?? live;
  }

  protected override async change(run: (live: Live<Engine, BoardWidget>) => void): Promise<void> {
    await super.change(run);
    await this.#backlog();
  }

  #backlog(): Promise<void> | undefined {
    if (this.current()?.widget.isBehind?.()) this.#catchingUp ??= this.#catchUp();
    return this.#catchingUp;
  }

  async #catchUp(): Promise<void> {
    try {
      do await nextTask();
      while (this.#investigate());
    } finally {
      this.#catchingUp = undefined;
    }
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

  async explain(): Promise<Explanation> {
    const { widget } = await this.wake();
    return attempt(() => widget.explain());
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
    this.#wantsExtras = true;
    return this.change(({ widget, host }) => attempt(() => (widget as FullBoardWidget).switchRules(host, rules)));
  }

  toPgn(): Promise<string> {
    return this.#ask((widget) => widget.toPgn());
  }

  toAttributes(): Promise<BoardAttributes> {
    return this.#ask((widget) => widget.toAttributes());
  }

  async #ask<T>(question: (widget: FullBoardWidget) => T): Promise<T> {
    this.#wantsExtras = true;
    const { widget } = await this.wake();
    return attempt(() => question(widget as FullBoardWidget));
  }
}
