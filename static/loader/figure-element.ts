import { figure } from "build:parts";
import type { Figure, Widget } from "#wasm";
import { ATTRIBUTES } from "./attributes.ts";
import type { Host } from "./host.ts";
import type { Instance } from "./instance.ts";
import { type Diagram, plainDiagram } from "./still.ts";
import { WidgetElement } from "./widget-element.ts";

export class FigureElement extends WidgetElement {
  static readonly observedAttributes = [...ATTRIBUTES.figure, "pieces"];
  protected readonly wasm = figure;
  protected override readonly room = "figure";
  #figure: Figure | undefined;

  protected create({ Figure }: Instance["exports"], host: Host): Widget {
    this.#figure = new Figure(host);
    return this.#figure.widget();
  }

  protected override diagram(): Diagram | undefined {
    return plainDiagram(this);
  }

  get position(): string | null {
    return (this.current() && this.#figure?.position()) ?? null;
  }
}
