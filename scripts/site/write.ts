// Each page of the site in each language, and the list of what the site needs without a network.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Locales, pageName } from "../locales.ts";
import { type Release, STAGED } from "../release.ts";
import { pages } from "./pages.ts";

/** The page asks for what its script will want, a round trip sooner than the script could. */
function preloads(engine: string, language: string, release: Release): string {
  // The teacher's script is its own engine.
  const modules = [...(engine === "teacher" ? [] : [release.part(`${engine}.js`)]), release.words(engine, language)];
  const wasm = `<link rel="preload" as="fetch" crossorigin fetchpriority="low" href="${release.part(`${engine}.wasm`)}">`;
  return [wasm, ...modules.map((file) => `<link rel="modulepreload" fetchpriority="low" href="${file}">`)].join("\n");
}

export function writePages(folder: string, locales: Locales, release: Release): void {
  const names = locales.languages.map(
    (tag) => [tag, locales.sentences(tag, "pages/loader.ftl")["language-name"]] as const,
  );
  for (const [name, template] of pages(`${STAGED}/index.html`)) {
    const alternates = names.map(([tag]) => `<link rel="alternate" hreflang="${tag}" href="${pageName(name, tag)}">`);
    for (const language of locales.languages) {
      const links = names.map(([tag, own]) => {
        const current = tag === language ? ' aria-current="true"' : "";
        return `<a href="${pageName(name, tag)}" hreflang="${tag}" lang="${tag}"${current}>${own}</a>`;
      });
      const page = locales
        .page(language, template)
        // By this the service worker knows our pages from the host's.
        .replace("</head>", `<meta name="generator" content="Castling Lab ${release.id}">\n</head>`)
        .replace("<!-- language alternates -->", alternates.join("\n"))
        .replace("<!-- language links -->", links.join("\n"))
        .replace(/<!-- preload (\w+) -->/, (_, engine: string) => preloads(engine, language, release));
      writeFileSync(join(folder, pageName(name, language)), page);
    }
  }
}

/** Every language, so that any can be chosen offline. Downloads and the manual's later pages are left out. */
export function offlineList(folder: string, release: Release): unknown {
  const needed = readdirSync(folder).filter(
    (file) => !/\.(dev|standalone)\.|\.d\.ts$|\.json$|\.zip$|^docs-|^offline\.js$/.test(file),
  );
  const digest = (file: string): string =>
    createHash("sha256")
      .update(readFileSync(join(folder, file)))
      .digest("base64");
  const files = needed.filter((file) => !file.endsWith(".html")).map((file) => [file, `sha256-${digest(file)}`]);
  return {
    release: release.id,
    pages: needed.filter((file) => file.endsWith(".html")),
    files: Object.fromEntries(files),
  };
}
