// The few sentences that are needed before, or without, the wasm. The build takes them from loader.ftl.

import sentences from "build:sentences/loader";

/** The language of the text around an element, if we speak it. */
export function languageOf(element: Element): string {
  const root = element.getRootNode();
  const tag = element.closest("[lang]")?.getAttribute("lang")?.toLowerCase();
  if (tag === undefined && root instanceof ShadowRoot) return languageOf(root.host);
  const spoken = (wanted?: string): string | undefined =>
    Object.keys(sentences).find((own) => own.toLowerCase() === wanted);
  return spoken(tag) ?? spoken(tag?.split("-")[0]) ?? "en";
}

export function say(language: string, id: string, facts: Record<string, string> = {}, from = sentences): string {
  return (from[language]?.[id] ?? id).replace(/\{\$(\w+)\}/g, (_, name: string) => facts[name] ?? "");
}
