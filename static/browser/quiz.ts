// For src/bin/course.rs.

import { inputOf } from "../loader/attributes.ts";
import type { Host } from "../loader/host.ts";
import { pathOfPage } from "../loader/words.ts";

/** A self-closed `<castling-question />` swallows the ones after it, so all descendants count. */
export function questionsOf({ element }: Host): Pick<Host, "attribute">[] {
  return [...element.querySelectorAll("castling-question")].map((it) => ({ attribute: (name) => inputOf(it, name) }));
}

/** The page, and the quiz's id or else its rank among quizzes that are written alike. */
export function placeOf({ element }: Host): string {
  return `${pathOfPage()} ${nameOf(element)}`;
}

/** The same quiz on each page that `moved-from` names, and on this one under its language's own address. */
export function formerPlacesOf({ element }: Host): string[] {
  const pages = element.getAttribute("moved-from")?.match(/\S+/g) ?? [];
  const link = document.createElement("a");
  return [...pages, location.href].map((href) => `${Object.assign(link, { href }).pathname} ${nameOf(element)}`);
}

function nameOf(quiz: Element): string | number {
  const outline = (element: Element): string =>
    ["topics", "count", "seed"].map((name) => element.getAttribute(name)) + element.innerHTML;
  const all = (quiz.getRootNode() as ParentNode).querySelectorAll<Element>("castling-quiz");
  const rank = [...all].filter((other) => outline(other) === outline(quiz)).indexOf(quiz);
  return quiz.id || Math.max(rank, 0);
}
