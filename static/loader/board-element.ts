import type { CastlingBoardElement, Explanation } from "../types.ts";
import { ATTRIBUTES } from "./attributes.ts";
import type { BoardWidget, Engine } from "./binding.ts";
import { boardEngine } from "./engines.ts";
import { type Diagram, plainDiagram } from "./still.ts";
import { answer, attempt, randomSeed, textFields } from "./values.ts";
import { WidgetElement } from "./widget-element.ts";

export class BoardElement extends WidgetElement<Engine, BoardWidget> implements CastlingBoardElement {
  static readonly observedAttributes = ATTRIBUTES.board;

  protected loadEngine(): Promise<Engine> {
    return boardEngine();
  }

  protected createWidget(engine: Engine): BoardWidget {
    return new engine.BoardElement(randomSeed());
  }

  protected override diagram(): Diagram | undefined {
    return plainDiagram(this);
  }

  get position(): string | null {
    return this.current()?.position() ?? null;
  }

  async explain(): Promise<Explanation> {
    const widget = await this.wake();
    return answer(() => widget.explain());
  }

  async play(move: string): Promise<void> {
    const [written = ""] = textFields({ move }, "move");
    await this.change((widget) => attempt(() => widget.play(this.host, written)));
  }

  undo(): Promise<void> {
    return this.change((widget) => widget.undo(this.host));
  }

  reset(): Promise<void> {
    return this.change((widget) => widget.reset(this.host));
  }
}
