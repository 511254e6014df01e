/** Those that a link can carry. Every element also has `pieces`, by which a link could make our page call any host. */
export const ATTRIBUTES = {
  figure: ["fen", "pgn", "rules", "castle", "caption", "marks", "ranks", "orientation", "hints", "demo"],
  board: [
    "fen",
    "pgn",
    "letters",
    "rules",
    "ply",
    "variation",
    "touch-move",
    "hints",
    "orientation",
    "layout",
    "opponent",
    "level",
    "goal",
    "castle",
    "marks",
    "demo",
    "compare",
    "problem",
    "editable",
  ],
  question: ["fen", "pgn", "rules", "castle", "ask", "prompt"],
  lesson: ["topic", "page", "sound"],
  quiz: ["topics", "count", "seed", "level", "review", "page", "sound"],
} as const;

/** On where they are present. */
export const SWITCHES: readonly string[] = ["compare", "problem", "editable", "sound", "demo", "review"];

/** Frameworks write a switch that is off as "false". */
export function attributeOf(element: Element, name: string): string | null {
  const value = element.getAttribute(name);
  return SWITCHES.includes(name) && value?.trim().toLowerCase() === "false" ? null : value;
}

/** The same, but an element's text stands for `pgn` where it has neither that nor `fen`. */
export function inputOf(element: Element, name: string): string | null {
  if (name !== "pgn" || element.matches("[fen],[pgn]")) return attributeOf(element, name);
  // A blog may have made paragraphs of the lines, and a self-closed question holds those after it.
  const text = (node: Node): string =>
    [...node.childNodes]
      .filter(({ nodeName }) => !/SCRIPT|STYLE|CASTLING|comment/.test(nodeName))
      .map((child) => child.nodeValue ?? text(child) + (/^(P|BR|DIV|LI)$/.test(child.nodeName) ? "\n" : ""))
      .join("");
  return text(element).trim() || null;
}

export function propertyName(attribute: string): string {
  return attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}
