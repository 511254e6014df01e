import type { Item } from "../sets/set.ts";

export interface Lesson {
  topic: string;
  title: string;
  part: string;
}

export interface Choices {
  lessons: Lesson[];
  rules: { id: string; name: string }[];
}

/** An item's kind, and a few words that tell it from others. */
export function describe(item: Item, { lessons, rules }: Choices): [kind: string, detail: string] {
  const title = (topic: string): string => lessons.find((lesson) => lesson.topic === topic)?.title ?? topic;
  if (item.kind === "lesson") return ["Lesson", title(item.topic)];
  if (item.kind === "quiz") {
    const topics = item.topics.split(" ").filter(Boolean);
    const about = topics.length > 2 ? `${topics.length} topics` : topics.map(title).join(", ") || "The rule";
    return ["Quiz", `${item.count} question${item.count === 1 ? "" : "s"}: ${about}`];
  }
  const ruleSet = item.rules === "standard" ? undefined : rules.find(({ id }) => id === item.rules)?.name;
  const lastMove = item.pgn?.replace(/\{[^}]*\}/g, "").match(/\d+\.[^.]*$|\d+\.\.\.[^.]*$/)?.[0];
  const turn = item.fen?.split(" ")[1] === "b" ? "Black" : "White";
  const where = lastMove ? `After ${lastMove.trim()}` : `${turn} to move`;
  return [item.ask ? "Question" : "Board", item.prompt || [ruleSet, where].filter(Boolean).join(": ")];
}
