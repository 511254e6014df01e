// Each page of the site in each language, and the list of what the site needs without a network.

import { createHash } from "node:crypto";
import { pageName } from "../locales.ts";
import type { Outputs } from "../outputs.ts";
import { withPictures } from "./figure.ts";
import { pages } from "./pages.ts";

/** The page asks for what its script will want, a round trip sooner than the script could. */
async function preloads(outputs: Outputs, part: string, language: string): Promise<string> {
  const files = [`${part}.wasm`, `${part}.js`, `${part}.${language}.js`, "language.js"];
  const [wasm, ...modules] = await Promise.all(files.map((file) => outputs.part(file)));
  const links = modules.map((file) => `<link rel="modulepreload" fetchpriority="low" href="${file}">`);
  return [`<link rel="preload" as="fetch" crossorigin fetchpriority="low" href="${wasm}">`, ...links].join("\n");
}

async function page(outputs: Outputs, name: string, template: string, language: string): Promise<string> {
  const { locales } = outputs;
  const alternates = locales.languages.map(
    (tag) => `<link rel="alternate" hreflang="${tag}" href="${pageName(name, tag)}">`,
  );
  const links = locales.languages.map((tag) => {
    const [own, current] = [locales.sentences(tag, "pages/language.ftl")["language-name"], tag === language];
    return `<a href="${pageName(name, tag)}" hreflang="${tag}" lang="${tag}"${current ? ' aria-current="true"' : ""}>${own}</a>`;
  });
  const [preload, part] = /<!-- preload (\w+) -->/.exec(template) ?? [""];
  const text = await withPictures(locales.page(language, template), language, async (source) =>
    (await outputs.functions()).diagram(source),
  );
  return (
    text
      // By this the service worker knows our pages from the host's.
      .replace("</head>", `<meta name="generator" content="Castling Lab ${await outputs.id()}">\n</head>`)
      .replace("<!-- language alternates -->", alternates.join("\n"))
      .replace("<!-- language links -->", links.join("\n"))
      .replace(preload, part ? await preloads(outputs, part, language) : "")
  );
}

export function sitePages(outputs: Outputs): [file: string, make: () => Promise<string>][] {
  return pages().flatMap(([name, template]) =>
    outputs.locales.languages.map((tag): [string, () => Promise<string>] => [
      pageName(name, tag),
      () => page(outputs, name, template, tag),
    ]),
  );
}

/** Every language, so that any can be chosen offline. Downloads and the manual's later pages are left out. */
export async function offlineList(outputs: Outputs): Promise<unknown> {
  const needed = (await outputs.names()).filter(
    (file) => !/\.standalone\.|^castling-lab\.dev\.js$|\.zip$|^docs-(?!embedding)|^offline\.js$/.test(file),
  );
  const withDigest = async (file: string): Promise<string[]> => {
    const hash = createHash("sha256").update((await outputs.read(file)) ?? "");
    return [file, `sha256-${hash.digest("base64")}`];
  };
  return {
    release: await outputs.id(),
    pages: needed.filter((file) => file.endsWith(".html")),
    files: Object.fromEntries(await Promise.all(needed.filter((file) => !file.endsWith(".html")).map(withDigest))),
  };
}
