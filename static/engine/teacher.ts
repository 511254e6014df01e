import type { CourseEngine, Host, Widget } from "../loader/binding.ts";
import { sheetOf } from "../loader/dom.ts";
import { start as startCourse } from "./course.ts";
import tools from "./tools.css";
import symbols from "./tools.svg";
import worksheet from "./worksheet.css";

type Text = string | undefined;

export interface ToolWidget extends Widget {
  load(host: Host, fen: Text, pgn: Text, rules: Text): void;
  source(): string;
  advance(host: Host, forwards: boolean): boolean;
}

/** src/web/teacher/. Each function returns JSON. */
interface TeacherExports {
  ToolElement: new (kind: string) => ToolWidget;
  choices(): string;
  readSet(json: string): string;
  packSet(json: string): string;
  unpackSet(packed: string): string;
  splitGames(text: string): string;
  readClass(pasted: string): string;
}

export type TeacherEngine = CourseEngine & TeacherExports;

/** All that the course's engine has, and the teacher's tools. */
export async function start(wasm: Response): Promise<TeacherEngine> {
  const course = (await startCourse(wasm)) as TeacherEngine;
  return {
    ...course,
    sheets: [...course.sheets, sheetOf(tools + worksheet)],
    symbols: course.symbols + symbols,
    afterRender(root) {
      course.afterRender(root);
      // Nobody can scroll with a clicker, so a slide keeps its latest line in sight.
      root.querySelector(".reveals > *")?.closest(".panel")?.scrollTo(0, 1e6);
    },
  };
}
