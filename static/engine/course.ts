import type { CourseEngine, Store, Widget } from "../loader/binding.ts";
import { sheetOf } from "../loader/dom.ts";
import { start as startBoard } from "./board.ts";
import { watchCopying } from "./copying.ts";
import { followPupil } from "./follow-pupil.ts";
import { quizHost } from "./quiz-host.ts";
import { stores } from "./stores.ts";
import study from "./study.css";

interface Exports {
  StudyElement: new (isQuiz: boolean, lasting: Store, tab: Store, seed: number) => Widget;
}

/** All that the board's engine has, and lessons and quizzes. */
export async function start(wasm: Response): Promise<CourseEngine> {
  const board = await startBoard(wasm);
  const { StudyElement } = board as unknown as Exports;
  return {
    ...board,
    sheets: [...board.sheets, sheetOf(study)],
    afterRender(root) {
      board.afterRender(root);
      followPupil(root);
    },
    createStudy(element, seed) {
      const widget = new StudyElement(element.localName === "castling-quiz", ...stores(), seed);
      const configure = widget.configure.bind(widget);
      widget.configure = (host, textWasSet) => configure(quizHost(element, host), textWasSet);
      if (element.shadowRoot) watchCopying(element.shadowRoot);
      return widget;
    },
  };
}
