// Every message that takes a man, a side or a count, said with each of their values, for reading cold.

import { Language } from "../../static/browser/language.ts";
import { Locales, WORDS } from "../locales.ts";
import { factsOf, ROOT, readFolder } from "./entries.ts";

const SIDES = ["white", "black"];
const ROLES = ["bishop", "rook", "queen", "knight", "pawn", "king", "fers", "chancellor"];
const COUNTS = [1, 2, 3, 5, 11, 21, 0];

const thing = (id: string, facts: Record<string, unknown>): unknown => ({ id, args: Object.entries(facts) });
const man = (role: string, index: number): unknown => thing("man-on", { color: SIDES[index % 2], role, square: "c4" });
const groups = [...ROLES.map((role, index) => [man(role, index)]), ROLES.slice(0, 2).map(man)];
const rights = SIDES.map((side, index) => thing("castle-of", { side, wing: index ? "queenside" : "kingside" }));

/** By the names that facts of each kind have. Any other fact is shown by its name. */
const VALUES: [names: string, values: unknown[]][] = [
  ["side color enemy last winner checked mover other castler", SIDES],
  ["owner", ["you", ...SIDES]],
  ["wing tried asked", ["kingside", "queenside"]],
  ["role", ROLES],
  ["men attackers own", groups],
  ["man", groups.slice(0, -1)],
  ["piece", ROLES.map((role, index) => thing("piece", { color: SIDES[index % 2], role }))],
  ["count total correct done missing", COUNTS],
  ["squares starts", [["f1"], ["f1", "g1"]]],
  ["right", rights],
  ["rights others", [rights]],
  ["square king rook pawn from to", ["g1"]],
  ["san played", ["4. Ke2"]],
  ["code", ["fide"]],
  ["number line level", [4]],
];

function valuesOf(id: string, fact: string): unknown[] {
  if (/attacks-enemy|^broken-attack/.test(id) && fact === "enemy") return groups;
  if (id === "reveal-heading" && fact === "wing") return [thing("kingside.title", {})];
  if (id === "bad-ply" && fact === "last") return COUNTS;
  return VALUES.find(([names]) => names.split(" ").includes(fact))?.[1] ?? [`‹${fact}›`];
}

export function samples(tag: string): string[] {
  const language = new Language(tag, new Locales(ROOT).source(tag, WORDS.dev ?? []));
  const entries = [...readFolder(tag).entries].filter(([, entry]) => !entry.file.startsWith("pages"));
  return entries.flatMap(([id, entry]) => {
    const facts = [...factsOf(entry)].map((fact) => [fact, valuesOf(id, fact)] as const);
    // Each fact goes through its values, while the others go round theirs.
    const rounds = Math.max(0, ...facts.map(([, values]) => values.length));
    const said = Array.from({ length: rounds }, (_, round) => {
      const args = facts.map(([fact, values]) => [fact, values[round % values.length]]);
      return language.say(JSON.stringify({ id, args }));
    });
    return rounds > 1 ? [`${id}: ${[...new Set(said)].join(" | ")}`] : [];
  });
}
