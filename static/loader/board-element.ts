import type { CastlingBoardElement, Explanation } from "../types.ts";
import { ATTRIBUTES } from "./attributes.ts";
import type { BoardWidget, Engine } from "./binding.ts";
import { boardEngine, extrasEngine } from "./engines.ts";
import { type Diagram, plainDiagram } from "./still.ts";
import { attempt, randomSeed } from "./values.ts";
import { type Live, WidgetElement } from "./widget-element.ts";
import { languageOf } from "./words.ts";

export class BoardElement extends WidgetElement<Engine, BoardWidget> implements CastlingBoardElement {
  static readonly observedAttributes = ATTRIBUTES.board;

  protected loadEngine(): Promise<Engine> {
    return this.#needsExtras() ? extrasEngine(languageOf(this)) : boardEngine(languageOf(this));
  }

  #needsExtras(): boolean {
    const hasArbiter = !/^\s*(off)?\s*$/i.test(this.getAttribute("touch-move") ?? "");
    return hasArbiter || this.hasAttribute("problem") || this.hasAttribute("compare");
  }

  protected override hasOutgrown(widget: BoardWidget): boolean {
    return !widget.takeOver && this.#needsExtras();
  }

  /** Without the prover, a problem would be given the wrong rights. */
  protected override canConfigure(widget: BoardWidget): boolean {
    return !(this.hasOutgrown(widget) && this.hasAttribute("problem"));
  }

  protected override carryOver(from: BoardWidget, { widget, host }: Live<Engine, BoardWidget>): void {
    widget.takeOver?.(host, from.handOver());
  }

  protected createWidget(engine: Engine): BoardWidget {
    return new engine.BoardElement(engine.language, randomSeed());
  }

  protected override diagram(): Diagram | undefined {
    return plainDiagram(this);
  }

  get position(): string | null {
    const widget = this.current()?.widget;
    return (widget && this.canConfigure(widget) && widget.position()) || null;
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
}
