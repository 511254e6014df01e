import { course } from "build:parts";
import type { Widget } from "#wasm";
import { ATTRIBUTES } from "./attributes.ts";
import type { Host } from "./host.ts";
import type { Instance } from "./instance.ts";
import { randomSeed } from "./values.ts";
import { WidgetElement } from "./widget-element.ts";

export class LessonElement extends WidgetElement {
  static readonly observedAttributes = [...ATTRIBUTES.lesson, "pieces"];
  protected readonly wasm = course;
  protected override readonly room: string = "study";

  protected create(exports: Instance["exports"], host: Host): Widget {
    return exports.lesson(host, randomSeed());
  }
}

export class QuizElement extends LessonElement {
  static override readonly observedAttributes = [...ATTRIBUTES.quiz, "pieces"];

  protected override create(exports: Instance["exports"], host: Host): Widget {
    return exports.quiz(host, randomSeed());
  }
}

/** In a quiz it never starts, since the quiz asks it. */
export class QuestionElement extends LessonElement {
  static override readonly observedAttributes = [...ATTRIBUTES.question, "pieces"];
  protected override readonly room = "study alone";

  override connectedCallback(): void {
    if (!this.closest("castling-quiz")) super.connectedCallback();
  }

  protected override create(exports: Instance["exports"], host: Host): Widget {
    return exports.question(host);
  }
}
