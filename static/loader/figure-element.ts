import { figure } from "build:parts";
import type { Figure, Widget } from "#wasm";
import { ATTRIBUTES } from "./attributes.ts";
import type { Host } from "./host.ts";
import type { Instance } from "./instance.ts";
import { type Diagram, plainDiagram } from "./view/still.ts";
import { WidgetElement } from "./widget-element.ts";

export class FigureElement extends WidgetElement {
  static readonly observedAttributes = [...ATTRIBUTES.figure, "pieces"];
  protected readonly wasm = figure;
  protected override readonly room = "figure";
  #figure: Figure | undefined;

  protected create({ Figure }: Instance["exports"], host: Host, snapshot: Uint8Array = new Uint8Array()): Widget {
    this.#figure = new Figure(host, snapshot);
    return this.#figure.widget();
  }

  protected override snapshot(): Uint8Array | undefined {
    return this.#figure?.snapshot();
  }

  protected override diagram(): Diagram | undefined {
    return plainDiagram(this);
  }

  get position(): string | null {
    return (this.catchUp() && this.#figure?.position()) ?? null;
  }
}
