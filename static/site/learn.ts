// The fragment names what is shown: the list of quizzes, one of them, a page of the course, or else its contents.

import { find } from "../common/find.ts";

const QUIZZES: Record<string, { topics?: string; level?: string }> = {
  rule: {},
  easy: { level: "easy" },
  tournament: { topics: "notation touch-move repetition" },
  history: { topics: "history variants problems" },
  weak: { topics: "weak" },
};

const [lesson, quiz, quizzes] = [find("castling-lesson"), find("castling-quiz"), find(".quizzes")];

function show(): void {
  const name = location.hash.slice(1) || "course";
  // As in `quiz-easy-short/rights`, where a lesson has been opened from the result.
  const [isQuiz, kind = "rule", short, page] = name.match(/^quiz(?:-(?!short)(\w+))?(-short)?(?:\/(.*))?$/) ?? [];
  const view = isQuiz || name === "quizzes" ? "quizzes" : name === "real-game" ? name : "course";
  [lesson.hidden, quiz.hidden, quizzes.hidden] = [view === "quizzes", !isQuiz, name !== "quizzes"];
  if (!lesson.hidden) lesson.setAttribute("page", name === "course" ? "contents" : name);
  if (isQuiz) {
    const { topics = "", level = "" } = QUIZZES[kind] ?? {};
    const attributes = { topics, level, count: short ? "6" : "15", page: page ?? "" };
    for (const [key, value] of Object.entries(attributes)) quiz.setAttribute(key, value);
  }
  for (const link of find(".views").children) {
    link.setAttribute("aria-current", String(link.getAttribute("href") === `#${view}`));
  }
}

lesson.addEventListener("castling-page", ({ detail: { page } }) => {
  location.hash = page === "contents" ? "course" : page;
});
quiz.addEventListener("castling-page", ({ detail: { page } }) => {
  location.hash = location.hash.replace(/(\/.*)?$/, page === "result" ? "" : `/${page}`);
});
addEventListener("hashchange", show);
show();
// A reload may open another step, whose top must be in sight.
history.scrollRestoration = "manual";
