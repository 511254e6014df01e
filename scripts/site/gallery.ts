// The examples and the form of authors.html.

import type { Field } from "../../static/common/fields.ts";
import { FIELDS } from "./fields.ts";

const BISHOP = "r3k2r/ppp2ppp/8/8/2b5/8/PPP2PPP/R3K2R w KQkq - 0 1";

const SAMPLES: Record<string, Record<string, string>> = {
  "[[sample-refused]]": { element: "figure", pgn: BISHOP, ranks: "1-4" },
  "[[sample-moving]]": { element: "figure", pgn: "4k3/8/8/8/8/8/5PPP/4K2R w K - 0 1", ranks: "1-3", demo: "on" },
  "[[sample-game]]": { element: "figure", pgn: "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. Ke2 d6 5. Ke1 Nc6" },
  "[[sample-own]]": { element: "figure", pgn: BISHOP, castle: "white queenside", marks: "Ge1c1 Yc4" },
  "[[sample-question]]": { element: "question", pgn: BISHOP, ask: "can", castle: "white kingside" },
  "[[sample-board]]": { element: "board", pgn: BISHOP },
  "[[sample-annotated]]": {
    element: "board",
    layout: "game",
    pgn: "1. e4 b6 2. g3?! (2. d4 Bb7) 2... Ba6 {[%cal Ra6f1]} 3. Bg2 Nc6 4. Nf3 e6",
  },
  "[[sample-lesson]]": { element: "lesson", topic: "through-check" },
  "[[sample-quiz]]": { element: "quiz", count: "5" },
};

export const samples = Object.entries(SAMPLES)
  .map(([label, values]) => `<a href="#${new URLSearchParams(values)}">${label}</a>`)
  .join("\n");

function control({ name, kind, choices = [], example }: Field): string {
  const notation = 'dir="ltr" spellcheck="false" autocapitalize="off"';
  return {
    choice: `<select name="${name}">${choices.map(([value, label]) => `<option value="${value}">${label}</option>`).join("")}</select>`,
    notation: `<textarea name="${name}" rows="3" ${notation}></textarea>`,
    words: `<input name="${name}" dir="auto">`,
    code: `<input name="${name}" placeholder="${example}" ${notation}>`,
    switch: `<input name="${name}" type="checkbox">`,
  }[kind];
}

export const fields = FIELDS.map(
  (it) => `<label class="${it.kind}"><span>${it.label}</span>${control(it)}</label>`,
).join("\n");
