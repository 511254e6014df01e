import { ATTRIBUTES } from "../loader/attributes.ts";
import type { Host } from "../loader/binding.ts";
import { overridingStore } from "./stores.ts";

/** Adds the names that src/interaction/study asks for: the children's attributes, and the widget's place. */
export function quizHost(quiz: Element, host: Host): Host {
  // A self-closed `<castling-question />` swallows the ones after it, so all descendants count.
  const questions = quiz.querySelectorAll("castling-question");
  const attribute = (name: string): string | null => {
    if (name === "questions") return String(questions.length);
    if (name === "place") return place(quiz);
    const [index = "", own] = name.split(" ");
    return own ? (questions[Number(index)]?.getAttribute(own) ?? null) : host.attribute(name);
  };
  return { ...host, attribute };
}

/** The page, and the quiz's id or else its rank among quizzes that are written alike. */
function place(quiz: Element): string {
  const outline = (element: Element): string =>
    ATTRIBUTES.quiz.map((name) => element.getAttribute(name)) + element.innerHTML;
  const all = (quiz.getRootNode() as ParentNode).querySelectorAll<Element>("castling-quiz");
  const rank = [...all].filter((other) => outline(other) === outline(quiz)).indexOf(quiz);
  // An LMS keeps each package's data apart by itself, and may serve it from a new address each time.
  return `${overridingStore() ? "" : location.pathname} ${quiz.id || Math.max(rank, 0)}`;
}
