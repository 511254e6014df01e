// The few sentences that are needed before, or without, the wasm. The build takes them from loader.ftl.

import sentences from "build:sentences/loader";

export const languages = (): string[] => Object.keys(sentences);

/** `pt-BR` falls back on `pt`. `undefined` if we do not speak it. */
export function spoken(tag: unknown): string | undefined {
  const wanted = String(tag).trim().toLowerCase();
  const find = (name?: string): string | undefined => languages().find((own) => own.toLowerCase() === name);
  return find(wanted) ?? find(wanted.split(/[-_]/)[0]);
}

/** The language of the text around an element, or else English. */
export function languageOf(element: Element): string {
  const tag = element.closest("[lang]")?.getAttribute("lang");
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return tag === undefined && host?.nodeType ? languageOf(host) : (spoken(tag) ?? "en");
}

/** Says on an element of ours which language its words are in, whatever the page's is. */
export function markLanguage(element: HTMLElement, language: string): void {
  // Setting either again, even to the same value, restyles all that is inside.
  if (element.lang !== language || !element.dir)
    Object.assign(element, { lang: language, dir: say(language, "direction") });
}

export function say(language: string, id: string, facts: Record<string, string> = {}, from = sentences): string {
  return (from[language]?.[id] ?? id).replace(/\{\$(\w+)\}/g, (_, name: string) => facts[name] ?? "");
}

/** The page's path, and the same for each language of our own pages, so that progress outlasts a change of language. */
export function pathOfPage(): string {
  return location.pathname.replace(/(?<=\/(?:learn|embed))\.(\w+)(?=(\.html)?$)/, (own, tag: string) =>
    spoken(tag) ? "" : own,
  );
}
