import type { CastlingBoardElement, Source } from "../types.ts";
import { find } from "./find.ts";
import { elementMarkup, scriptSnippet } from "./snippet.ts";
import "./timeline.ts";

const board = find<CastlingBoardElement>("#board");
const examples = [...find("#examples").querySelectorAll("button")];

function showSnippet({ fen, pgn, rules }: Source): void {
  find("#snippet").textContent = scriptSnippet("castling-lab.js", elementMarkup("castling-board", { rules, fen, pgn }));
}

function show(source: Source, example?: HTMLButtonElement): void {
  for (const name of ["fen", "pgn", "rules"] as const) {
    const value = source[name];
    if (value === undefined) board.removeAttribute(name);
    else board.setAttribute(name, value);
  }
  for (const button of examples) button.setAttribute("aria-pressed", String(button === example));
  showSnippet(source);
  board.scrollIntoView({ block: "start" });
}

for (const button of examples) button.addEventListener("click", () => show(button.dataset, button));

find("#paste").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = find<HTMLTextAreaElement>("#text").value;
  // Either attribute reads either kind; the choice only makes the snippet read well.
  show(/^[^\s[{]+(\/\S+){7}/.test(text.trim()) ? { fen: text } : { pgn: text });
});

showSnippet({ fen: board.getAttribute("fen") ?? undefined });
