// A set as its pupils meet it. The player, the links and the snippets are all made from these pages.

import type { Item, Position, TeachingSet } from "./set.ts";

export type Attributes = Record<string, string | undefined>;

export interface Page {
  element: "board" | "lesson" | "quiz";
  attributes: Attributes;
  /** The attributes of each `<castling-question>`. */
  questions: Attributes[];
  /** Words to stand above a board. */
  caption: string;
}

function sourceOf({ rules, fen, pgn }: Position): Attributes {
  return { rules, fen, pgn };
}

function pageOf(item: Item): Page {
  const page = { attributes: {}, questions: [], caption: "" };
  if (item.kind === "lesson") return { ...page, element: "lesson", attributes: { topic: item.topic } };
  if (item.kind === "quiz") {
    const attributes = { topics: item.topics || undefined, count: String(item.count), seed: item.seed || undefined };
    return { ...page, element: "quiz", attributes };
  }
  if (!item.ask) return { ...page, element: "board", attributes: sourceOf(item), caption: item.prompt };
  return { ...page, element: "quiz", questions: [{ ...sourceOf(item), prompt: item.prompt || undefined }] };
}

/** Questions that follow one another make one quiz. */
export function pagesOf(set: TeachingSet): Page[] {
  const pages: Page[] = [];
  for (const page of set.items.map(pageOf)) {
    const last = pages.at(-1);
    if (page.questions.length && last?.questions.length) last.questions.push(...page.questions);
    else pages.push(page);
  }
  return pages;
}

export function questionCount(page: Page): number {
  return page.questions.length || Number(page.attributes.count ?? 0);
}
