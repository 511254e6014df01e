import { course } from "build:parts";
import type { Widget } from "#wasm";
import { ATTRIBUTES } from "./attributes.ts";
import type { Host } from "./host.ts";
import type { Instance } from "./instance.ts";
import { randomSeed } from "./values.ts";
import { WidgetElement } from "./widget-element.ts";

export class LessonElement extends WidgetElement {
  static readonly observedAttributes: readonly string[] = ATTRIBUTES.lesson;
  protected readonly wasm = course;
  protected override readonly room = "study";

  protected create(exports: Instance["exports"], host: Host): Widget {
    return exports.lesson(host);
  }
}

export class QuizElement extends LessonElement {
  static override readonly observedAttributes = ATTRIBUTES.quiz;

  constructor() {
    super();
    const questions = { childList: true, subtree: true, attributeFilter: ["fen", "pgn", "rules", "prompt"] };
    new MutationObserver(() => this.inputChanged(true)).observe(this, questions);
  }

  protected override create(exports: Instance["exports"], host: Host): Widget {
    return exports.quiz(host, randomSeed());
  }
}
