// The fragment of embed.html. docs/formats.md describes it.

import { ATTRIBUTES } from "../loader/attributes.ts";
import { failure } from "../loader/values.ts";
import type { Attributes, Page } from "./pages.ts";

const CUT_SHORT = "This link was cut short. Ask for it again, and copy all of it.";

/** `sealed` promises an `end`, so that a link which lost its tail can tell. */
export function writeFragment(values: Attributes): string {
  const given = Object.entries(values).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return `v=1&sealed&${new URLSearchParams(given)}&end`;
}

/** A page, or a packed set. */
export function readFragment(fragment: string): Page | string {
  const values = new URLSearchParams(fragment);
  const [version, element] = [values.get("v") ?? "1", values.get("element") ?? ""];
  if (/^\d+$/.test(version) && Number(version) > 1) {
    throw failure("newer-version", `This link has version ${version}, and needs a newer Castling Lab.`);
  }
  // A sentence's full stop or bracket may have been taken for part of the link.
  const lostItsEnd = values.has("sealed") && !/&end\b/.test(fragment);
  if (lostItsEnd || "v=1&sealed".startsWith(fragment) || /%[0-9a-f]?$/i.test(fragment))
    throw failure("bad-link", CUT_SHORT);
  if (version !== "1") throw failure("bad-link", `This link is damaged: “${version.slice(0, 20)}” is no version.`);
  if (element === "set") return values.get("set") ?? "";
  const kind = (element || "board") as Page["element"];
  const names = Object.hasOwn(ATTRIBUTES, kind) && ATTRIBUTES[kind];
  if (!names)
    throw failure(
      "bad-link",
      `This link asks for “${kind.slice(0, 20)}”. Use board, lesson or quiz, or check that it was not cut short.`,
    );
  const attributes = Object.fromEntries(names.map((name) => [name, values.get(name) ?? undefined]));
  return { element: kind, attributes, questions: [], caption: values.get("prompt") ?? "" };
}
