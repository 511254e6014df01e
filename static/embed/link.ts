// The fragment of embed.html, which says which wasm to load. docs/formats.md describes it.

import sentences from "build:sentences/links";
import { ATTRIBUTES } from "../loader/attributes.ts";
import { failure } from "../loader/values.ts";
import { languageOf, say } from "../loader/words.ts";

type Element = keyof typeof ATTRIBUTES;

export type Linked =
  | { element: "set"; packed: string }
  | { element: Element; attributes: Record<string, string | undefined>; caption: string };

function refusal(code: string, id: string, facts?: Record<string, string>): Error {
  const language = languageOf(document.documentElement);
  return failure(code, say(language, id, facts, sentences));
}

export function readFragment(fragment: string): Linked {
  const values = new URLSearchParams(fragment);
  const [version, element] = [values.get("v") ?? "1", values.get("element") || "board"];
  if (/^\d+$/.test(version) && Number(version) > 1) throw refusal("newer-version", "link-is-newer", { version });
  // A sentence's full stop or bracket may have been taken for part of the link.
  const lostItsEnd = values.has("sealed") && !/&end\b/.test(fragment);
  if (lostItsEnd || "v=1&sealed".startsWith(fragment) || /%[0-9a-f]?$/i.test(fragment)) {
    throw refusal("bad-link", "link-cut-short");
  }
  if (version !== "1") throw refusal("bad-link", "link-bad-version", { version: version.slice(0, 20) });
  if (element === "set") return { element, packed: values.get("set") ?? "" };
  if (!isElement(element)) throw refusal("bad-link", "link-bad-element", { element: element.slice(0, 20) });
  const attributes = Object.fromEntries(ATTRIBUTES[element].map((name) => [name, values.get(name) ?? undefined]));
  return { element, attributes, caption: (element !== "question" && values.get("prompt")) || "" };
}

function isElement(name: string): name is Element {
  return Object.hasOwn(ATTRIBUTES, name);
}
