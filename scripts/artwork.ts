// The pictures that the scripts carry, as small as they go.

import { readFileSync } from "node:fs";
import { findAll, parse } from "css-tree";
import { type CustomPlugin, optimize } from "svgo";

const CBURNETT = "node_modules/@lichess-org/chessground/assets/chessground.cburnett.css";
const LETTERS: Record<string, string> = { king: "k", queen: "q", rook: "r", bishop: "b", knight: "n", pawn: "p" };

const unwrap: CustomPlugin = {
  name: "unwrap",
  fn(root) {
    root.children = root.children.flatMap((node) => (node.type === "element" ? node.children : []));
  },
};

/** Our own symbols take their paint from where they are used, so only their shapes are touched. */
export function symbols(svg: string): string {
  return optimize(svg, { plugins: ["removeTitle", "removeComments", "sortAttrs", unwrap] }).data;
}

/** By `wk`, `bn` and so on. chessground ships each as a data URL, in a rule such as `.cg-wrap piece.king.white`. */
export function pieces(): Record<string, string> {
  const rules = findAll(parse(readFileSync(CBURNETT, "utf8")), (node) => node.type === "Rule");
  const entries = rules.map((rule) => {
    const [, role = "", color = ""] = findAll(rule, (node) => node.type === "ClassSelector").map(
      (node) => (node as { name: string }).name,
    );
    const [url] = findAll(rule, (node) => node.type === "Url") as { value: string }[];
    const svg = atob(url?.value.split(",")[1] ?? "");
    // A tenth of a unit is a 450th of a square.
    const { data } = optimize(svg, { floatPrecision: 1, plugins: ["preset-default", unwrap] });
    return [`${color[0]}${LETTERS[role]}`, data];
  });
  if (entries.length !== 12) throw new Error(`expected 12 pieces in ${CBURNETT}, found ${entries.length}`);
  return Object.fromEntries(entries);
}
