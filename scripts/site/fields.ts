// The form of the gallery and of the WordPress block. Each element shows the fields that are its attributes.

import { readdirSync, readFileSync } from "node:fs";
import type { Field } from "../../static/common/fields.ts";
import { RULES } from "./eras.ts";

const order = (topic: string): number => JSON.parse(readFileSync(`static/lessons/${topic}.json`, "utf8")).order;
const topics = readdirSync("static/lessons")
  .map((file) => file.replace(".json", ""))
  .sort((one, other) => order(one) - order(other));

const castles = ["white", "black"].flatMap((side): [string, string][] => [
  [side, `[[${side}]]`],
  ...["kingside", "queenside"].map((wing): [string, string] => [`${side} ${wing}`, `[[${side}]]: [[${wing}.title]]`]),
]);

/** The first choice leaves the attribute out. */
function choice(name: string, label: string, choices: Record<string, string>): Field {
  return { name, label, kind: "choice", choices: Object.entries(choices) };
}

export const FIELDS: Field[] = [
  choice("element", "[[field-element]]", {
    figure: "[[field-element.figure]]",
    board: "[[field-element.board]]",
    question: "[[field-element.question]]",
    lesson: "[[field-element.lesson]]",
    quiz: "[[field-element.quiz]]",
  }),
  choice("ask", "[[field-ask]]", {
    "": "[[field-ask.wings]]",
    can: "[[field-ask.can]]",
    why: "[[field-ask.why]]",
    play: "[[field-ask.play]]",
    mark: "[[field-ask.mark]]",
  }),
  choice("castle", "[[field-castle]]", { "": "[[field-automatic]]", ...Object.fromEntries(castles) }),
  { name: "pgn", label: "[[field-text]]", kind: "notation" },
  { name: "caption", label: "[[field-caption]]", kind: "words" },
  { name: "prompt", label: "[[field-prompt]]", kind: "words" },
  { name: "ranks", label: "[[field-ranks]]", kind: "code", example: "1-4" },
  { name: "marks", label: "[[field-marks]]", kind: "code", example: "Ge1g1 Rf7" },
  choice("rules", "[[check-rules]]", {
    "": "[[field-automatic]]",
    ...Object.fromEntries(RULES.map((id) => [id, `[[rules-${id}]]`])),
  }),
  choice("orientation", "[[field-orientation]]", { "": "[[white]]", black: "[[black]]" }),
  choice("hints", "[[check-hints]]", {
    "": "[[hints-always]]",
    "on-attempt": "[[hints-on-attempt]]",
    off: "[[hints-off]]",
  }),
  choice("touch-move", "[[check-touch-move]]", { "": "[[touch-move-off]]", fide: "[[fide]]", uscf: "[[uscf]]" }),
  choice("layout", "[[field-layout]]", { "": "[[field-layout.castling]]", game: "[[field-layout.game]]" }),
  { name: "ply", label: "[[field-ply]]", kind: "code", example: "0" },
  { name: "demo", label: "[[field-demo]]", kind: "switch" },
  choice("topic", "[[field-topic]]", {
    "": "[[field-topic.all]]",
    ...Object.fromEntries(topics.map((topic) => [topic, `[[lesson-${topic}]]`])),
  }),
  { name: "count", label: "[[field-count]]", kind: "code", example: "15" },
];
