// The files of docs/ as pages.

import { readFileSync } from "node:fs";
import { Marked } from "marked";
import { sourceFiles } from "../source-files.ts";

export interface Chapter {
  name: string;
  title: string;
  html: string;
}

const pageOf = (doc: string): string => `docs-${doc}`;

/** As GitHub names a heading, so that one link serves both. */
function anchor(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");
}

const markdown = new Marked({
  walkTokens(token) {
    if (token.type === "link")
      token.href = token.href.replace(/^([\w-]+)\.md/, (_: string, doc: string) => `${pageOf(doc)}.html`);
  },
  renderer: {
    heading({ depth, text, tokens }) {
      return `<h${depth} id="${anchor(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
  },
});

export function chapters(): Chapter[] {
  return sourceFiles()
    .flatMap((file) => /^docs\/([^/]+\.md)$/.exec(file)?.[1] ?? [])
    .map((file) => {
      const text = readFileSync(`docs/${file}`, "utf8");
      // The docs speak of the pages' own placeholders, which must not be filled in here.
      const html = markdown.parse(text, { async: false }).replaceAll("[[", "&#91;&#91;");
      return { name: pageOf(file.replace(".md", "")), title: /^# (.*)/.exec(text)?.[1] ?? file, html };
    });
}

/** They lie beside the pages, as they do beside the docs. */
export const pictures = (): string[] => sourceFiles().flatMap((file) => /^docs\/(.+\.png)$/.exec(file)?.[1] ?? []);
