// A figure on our own pages. Without a script, the same picture and sentence stand in its place.

import { sentenceOf } from "../../static/common/sentence.ts";
import type { Picture } from "../../static/types.ts";

type Attributes = Picture & { demo?: ""; id?: string };

/** It is finished for each language by `withPictures`. */
export function figure(attributes: Attributes): string {
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`);
  return `<castling-figure${written.join("")}><noscript>picture ${encodeURIComponent(JSON.stringify(attributes))}</noscript></castling-figure>`;
}

export async function withPictures(
  page: string,
  lang: string,
  diagram: (source: Picture) => Promise<string>,
): Promise<string> {
  for (const [placeholder, json = ""] of page.matchAll(/picture (%7B[^<]*)/g)) {
    const { id, demo, ...source }: Attributes = JSON.parse(decodeURIComponent(json));
    const svg = await diagram({ castle: "", ...source, lang });
    page = page.replace(placeholder, () => `${svg}<p>${sentenceOf(svg)}</p>`);
  }
  return page;
}
