import { find } from "../common/find.ts";
import type { CastlingBoardElement } from "../types.ts";

const board = find<CastlingBoardElement>("#history");
const sharedFen = board.getAttribute("fen") ?? "";
const stops = [...find("#timeline").querySelectorAll("button")];

function highlight(rules: string | undefined): void {
  for (const stop of stops) stop.setAttribute("aria-pressed", String(stop.dataset.rules === rules));
}

for (const stop of stops) {
  stop.addEventListener("click", () => {
    board.setAttribute("rules", stop.dataset.rules ?? "");
    board.setAttribute("fen", stop.dataset.fen ?? sharedFen);
    highlight(stop.dataset.rules);
  });
}

// The board's own comparison switches rule sets too.
board.addEventListener("click", async () => highlight((await board.explain()).rules));
