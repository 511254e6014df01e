// An element as an author pastes it.

import type { Kind } from "../../common/fields.ts";
import { sentenceOf } from "../../common/sentence.ts";

type Attributes = Record<string, string>;

const entity = (sign: string): string =>
  ({ "&": "&amp;", "<": "&lt;", '"': "&quot;" })[sign] ?? `&#${sign.charCodeAt(0)};`;

function written(attributes: Attributes, unsafe: RegExp): string {
  const one = ([name, value]: [string, string]): string =>
    value ? ` ${name}="${value.replace(unsafe, entity)}"` : ` ${name}`;
  return Object.entries(attributes).map(one).join("");
}

/** A float takes the whole line where the text beside it would be under 16 rem wide. */
const FLOATED = "width:clamp(14rem,(31rem - 100%)*99,100%)";

/** The styles behind the choices of `#place`. */
export const PLACES: Record<string, string> = {
  small: "display:inline-block;vertical-align:top;width:10rem;margin:.25rem",
  left: `float:left;clear:left;margin:0 1rem 1rem 0;${FLOATED}`,
  right: `float:right;clear:right;margin:0 0 1rem 1rem;${FLOATED}`,
};

/** The position or game is the element's text, where it needs no quoting. */
export function html(kind: Kind, { pgn = "", ...attributes }: Attributes): string {
  const element = `<castling-${kind}${written(attributes, /[&<"]/g)}>${pgn.replace(/[&<]/g, entity)}</castling-${kind}>`;
  return `<link rel="stylesheet" href="castling-lab/castling-lab.css">\n<script type="module" src="castling-lab/castling-lab.js"></script>\n${element}`;
}

export function shortcode(kind: Kind, { pgn = "", ...attributes }: Attributes): string {
  return `[castling-${kind}${written(attributes, /[&<>"'[\]\\]/g)}]${pgn.replace(/[&<]/g, entity)}[/castling-${kind}]`;
}

/** A frame cannot grow, so it gets the room that a phone needs. */
export function frame(kind: Kind, attributes: Attributes, heightOfFigure: number): string {
  const src = new URL(`embed.html#${new URLSearchParams({ element: kind, ...attributes })}`, location.href).href;
  const size =
    kind === "figure" ? { width: "368", height: String(heightOfFigure + 32) } : { width: "100%", height: "720" };
  return `<iframe${written({ src, title: "Castling Lab", ...size, style: "max-width:100%;border:0" }, /[&<"]/g)}></iframe>`;
}

export function picture(svg: string, caption = "", style?: string): string {
  const words = `${caption.replace(/[&<]/g, entity)} ${sentenceOf(svg)}`.trim();
  const fitted = svg.replace("<svg ", '<svg style="max-width:100%;height:auto" ');
  return `<figure${style ? ` style="${style}"` : ""}>${fitted}${words && `<figcaption>${words}</figcaption>`}</figure>`;
}
