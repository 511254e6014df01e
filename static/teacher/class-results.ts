import { download } from "../common/download.ts";
import { find } from "../common/find.ts";
import { button, make } from "../common/make.ts";
import type { TeacherEngine } from "../engine/teacher.ts";
import { answer } from "../loader/values.ts";
import { reporting } from "./controls.ts";

const MOST_PROBLEMS_SHOWN = 20;

/** From src/coach/teacher/class.rs. */
interface Class {
  pupils: { name: string; quiz: string; correct: number; total: number; misconceptions: string[] }[];
  misconceptions: { id: string; text: string; lesson: string }[];
  problems: string[];
  csv: string;
}

function table(caption: string, titles: string[], rows: (string | Node)[][]): HTMLElement {
  const head = make("tr", {}, ...titles.map((title) => make("th", { scope: "col" }, title)));
  const body = make("tbody");
  for (const [first = "", ...cells] of rows) {
    body.append(
      make(
        "tr",
        {},
        make("th", { scope: "row" }, make("bdi", {}, first)),
        ...cells.map((cell) => make("td", {}, cell)),
      ),
    );
  }
  return make("table", {}, make("caption", {}, caption), make("thead", {}, head), body);
}

function list(lines: string[]): Node | undefined {
  return lines.length ? make("ul", {}, ...lines.map((line) => make("li", {}, line))) : undefined;
}

function tables({ pupils, misconceptions, csv }: Class): HTMLElement[] {
  const named = pupils.map((pupil, index) => ({ ...pupil, name: pupil.name || `Pupil ${index + 1}` }));
  const hasSeveralQuizzes = new Set(pupils.map(({ quiz }) => quiz)).size > 1;
  const byPupil = named.map(({ name, quiz, correct, total, misconceptions: own }) => [
    name,
    `${correct} of ${total}${hasSeveralQuizzes ? ` (quiz ${quiz})` : ""}`,
    list(misconceptions.flatMap(({ id, text }) => (own.includes(id) ? text : []))) ?? "Nothing",
  ]);
  const byMisconception = misconceptions.map(({ id, text, lesson }) => {
    const holders = named.filter((pupil) => pupil.misconceptions.includes(id)).map(({ name }) => name);
    return [text, `${holders.length}: ${holders.join(", ")}`, lesson];
  });
  return [
    table("By pupil", ["Pupil", "Score", "To review"], byPupil),
    ...(misconceptions.length
      ? [table("By misconception", ["Misconception", "Pupils", "Lesson"], byMisconception)]
      : []),
    button("Download CSV", () => download("castling-results.csv", csv, "text/csv")),
  ];
}

export function watchCodes(engine: TeacherEngine): void {
  const [codes, shown] = [find<HTMLTextAreaElement>("#codes"), find("#class")];
  const show = (): Promise<void> =>
    reporting(shown, () => {
      const read = answer<Class>(() => engine.readClass(codes.value));
      const problems = read.problems.slice(0, MOST_PROBLEMS_SHOWN);
      if (read.problems.length > problems.length) problems.push(`And ${read.problems.length - problems.length} more.`);
      if (problems.length) shown.append(make("p", { class: "alert", role: "alert" }, problems.join("\n")));
      if (read.pupils.length) shown.append(...tables(read));
    });
  codes.addEventListener("input", show);
  // A browser may have put the text back after a reload.
  if (codes.value) show();
}
