// Takes a pupil through a set, a page at a time.

import { button, make } from "../common/make.ts";
import { stores } from "../engine/stores.ts";
import { type Bookmark, openBookmark } from "./bookmark.ts";
import { showPage } from "./page-view.ts";
import { type Page, pagesOf, questionCount } from "./pages.ts";
import { present } from "./presenter.ts";
import { type TeachingSet, titleOf } from "./set.ts";

export interface Standing {
  /** Every page has been seen, and every lesson and quiz finished. */
  isFinished: boolean;
  /** Out of 100. `undefined` while there is nothing to score. */
  score: number | undefined;
}

interface Options {
  /** Told after each answer and each turn of a page. */
  report?(standing: Standing): void;
  /** Presenting shows the answers, so it is for the teacher's own copy. */
  mayPresent?: boolean;
}

/** Quizzes make the score. Only a set without any is scored by its lessons, once they are finished. */
function standing(pages: Page[], { results }: Bookmark): Standing {
  const isFinished = pages.every((_, index) => results[index]?.isDone);
  const scored = pages.some(questionCount) ? "quiz" : isFinished && "lesson";
  let [correct, total] = [0, 0];
  for (const [index, page] of pages.entries()) {
    if (page.element !== scored) continue;
    correct += results[index]?.correct ?? 0;
    total += questionCount(page) || (results[index]?.total ?? 0);
  }
  return { isFinished, score: total ? Math.round((100 * correct) / total) : undefined };
}

export function player(set: TeachingSet, { report, mayPresent }: Options = {}): HTMLElement {
  const pages = pagesOf(set);
  const { bookmark, save } = openBookmark(stores()[0], JSON.stringify(set));
  const stage = make("div", { class: "stage" });
  const place = make("span", { "aria-live": "polite" });
  const back = button("Previous part", () => go(bookmark.page - 1));
  const next = button("Next part", () => go(bookmark.page + 1));

  /** A second try can raise a result, and never lowers it. */
  const record = (isDone: boolean, correct = 0, total = 0): void => {
    const kept = bookmark.results[bookmark.page];
    const isNowDone = isDone || !!kept?.isDone;
    bookmark.results[bookmark.page] = {
      isDone: isNowDone,
      correct: Math.max(correct, kept?.correct ?? 0),
      total: total || (kept?.total ?? 0),
    };
    next.classList.toggle("primary", isNowDone && bookmark.page + 1 < pages.length);
    save();
    report?.(standing(pages, bookmark));
  };
  const go = (index: number): void => {
    const page = pages[index];
    if (!page) return;
    bookmark.page = index;
    // The id keeps apart the progress of two quizzes that are alike.
    stage.replaceChildren(...showPage({ ...page, attributes: { ...page.attributes, id: `part-${index + 1}` } }));
    place.textContent = `Part ${index + 1} of ${pages.length}`;
    back.ariaDisabled = String(index === 0);
    next.ariaDisabled = String(index + 1 === pages.length);
    record(page.element === "board");
  };
  for (const name of ["castling-complete", "castling-lab:finished"] as const) {
    stage.addEventListener(name, ({ detail }) => record(true, detail.correct, detail.total));
  }
  stage.addEventListener("castling-lab:response", ({ detail }) => record(false, detail.score));

  go(pages[bookmark.page] ? bookmark.page : 0);
  const controls = [
    ...(pages.length > 1 ? [place, back, next] : []),
    ...(mayPresent ? [button("Present", () => present(set))] : []),
  ];
  const bar = make("div", { class: "bar" }, make("h1", { dir: "auto" }, titleOf(set)), ...controls);
  return make("div", { class: "player" }, bar, pages.length ? stage : make("p", {}, "This set is empty."));
}

declare global {
  interface GlobalEventHandlersEventMap {
    /** From src/interaction/study/mod.rs, for an LMS. `score` counts a quiz's right answers so far. */
    "castling-lab:response": CustomEvent<{
      topic: string;
      index: number;
      answer: string;
      correct: boolean;
      score: number;
    }>;
    /** From the same file: a lesson opened that had been finished before. */
    "castling-lab:finished": CustomEvent<{ correct: number; total: number }>;
  }
}
