import { ATTRIBUTES } from "./attributes.ts";
import type { CourseEngine, Widget } from "./binding.ts";
import { courseEngine } from "./engines.ts";
import { randomSeed } from "./values.ts";
import { WidgetElement } from "./widget-element.ts";

export class LessonElement extends WidgetElement<CourseEngine, Widget> {
  static readonly observedAttributes = ATTRIBUTES.lesson;
  protected override readonly layout = "study";

  protected loadEngine(): Promise<CourseEngine> {
    return courseEngine();
  }

  protected createWidget(engine: CourseEngine): Widget {
    return engine.createStudy(this, randomSeed());
  }
}

export class QuizElement extends LessonElement {
  static override readonly observedAttributes = ATTRIBUTES.quiz;

  constructor() {
    super();
    const questions = { childList: true, subtree: true, attributeFilter: ["fen", "pgn", "rules", "prompt"] };
    new MutationObserver(() => this.attributeChangedCallback("")).observe(this, questions);
  }
}
