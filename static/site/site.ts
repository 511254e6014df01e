import { find } from "../common/find.ts";
import type { CastlingBoardElement } from "../types.ts";
import { boardSnippet } from "./snippet.ts";
import "./timeline.ts";

const board = find<CastlingBoardElement>("#board");
const examples = [...find("#examples").querySelectorAll("button")];

type Settings = Record<string, string | undefined>;

function showSnippet(settings: Settings): void {
  find("#snippet").textContent = boardSnippet(settings);
}

function show({ rules, touchMove, problem, fen, pgn }: Settings, example?: HTMLButtonElement): void {
  const settings: Settings = { rules, "touch-move": touchMove, problem, fen, pgn };
  for (const [name, value] of Object.entries(settings)) {
    if (value === undefined) board.removeAttribute(name);
    else board.setAttribute(name, value);
  }
  for (const button of examples) button.setAttribute("aria-pressed", String(button === example));
  showSnippet(settings);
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
