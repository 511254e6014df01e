// Where a pupil is in a set. docs/formats.md describes the text.

import { isNewerFormat } from "../engine/stores.ts";
import type { Store } from "../loader/binding.ts";

export interface Bookmark {
  page: number;
  results: ({ isDone: boolean; correct: number; total: number } | undefined)[];
}

function keyOf(setJson: string): string {
  let hash = 0;
  for (const sign of setJson) hash = (Math.imul(hash, 31) + (sign.codePointAt(0) ?? 0)) >>> 0;
  return `set:${hash.toString(16)}`;
}

function read(text = ""): Bookmark {
  const [, page = "0", results = ""] = /^v1;(\d{1,3});(.*)$/.exec(text) ?? [];
  const result = (word: string): Bookmark["results"][number] => {
    const [, correct, total, mark] = /^(\d{1,3})\/(\d{1,3})(\.?)$/.exec(word) ?? [];
    return correct ? { isDone: !!mark, correct: Number(correct), total: Number(total) } : undefined;
  };
  return { page: Number(page), results: results.split(" ").map(result) };
}

export function openBookmark(store: Store, setJson: string): { bookmark: Bookmark; save(): void } {
  const key = keyOf(setJson);
  const bookmark = read(store.load(key));
  const save = (): void => {
    const stored = store.load(key);
    if (isNewerFormat(stored)) return;
    // Another tab may have finished a page since.
    for (const [index, theirs] of read(stored).results.entries()) {
      if (theirs?.isDone && !bookmark.results[index]?.isDone) bookmark.results[index] = theirs;
    }
    const words = Array.from(bookmark.results, (own) =>
      own ? `${own.correct}/${own.total}${own.isDone ? "." : ""}` : "-",
    );
    store.save(key, `v1;${bookmark.page};${words.join(" ")}`);
  };
  return { bookmark, save };
}
