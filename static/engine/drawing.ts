// A diagram as SVG text that stands alone, for server HTML and e-mail. src/board/picture.rs draws its layers.

import pieces from "build:pieces";
import { fairySymbols } from "./fairies.ts";
import marks from "./symbols.svg";

/** The default look of each class in diagram.css and marks.css, since there is no style sheet. */
const PAINT: Record<string, string> = {
  light: 'fill="#f2dfbf"',
  dark: 'fill="#c9a27a"',
  coordinates: 'fill="#3d2913" font-family="sans-serif" font-size="8.5" font-weight="700" direction="ltr"',
  ghost: 'opacity=".42"',
  arrow: 'fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" stroke-width="5"',
  "arrow noted":
    'color="#14498f" fill="none" stroke="currentColor" stroke-linecap="round" stroke-width="3.5" stroke-dasharray="1 7"',
  safe: 'color="#0a5a30"',
  attacked: 'color="#a10f1a"',
  occupied: 'color="#4b2e83"',
  noted: 'color="#14498f"',
  closed: 'color="#3d3d3d"',
  green: 'color="#15691b"',
  red: 'color="#a10f1a"',
  yellow: 'color="#b86a00"',
  blue: 'color="#0b3fb8"',
};

const escaped = (text: string): string => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function draw(picture: string, title: string, sentence: string): string {
  const [opening = "", width, height] = /^<svg[^>]*"0 0 (\d+) (\d+)"[^>]*>/.exec(picture) ?? [];
  const symbols = Object.entries(pieces).map(([id, markup]) => `<g id="${id}">${markup}</g>`);
  const fairies = /href="#[wb]\w{3,}"/.test(picture) ? fairySymbols() : "";
  const drawing = `<defs>${symbols.join("")}${fairies}${marks}</defs>${picture.slice(opening.length)}`
    .replace(/ class="(.*?)"/g, (_, names: string) =>
      (names in PAINT ? [names] : names.split(" ")).map((it) => (PAINT[it] ? ` ${PAINT[it]}` : "")).join(""),
    )
    // In a page, its ids must not meet the page's own.
    .replace(/ id="|href="#|url\(#/g, "$&castling-");
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" role="img">` +
    `<title>${escaped(title)}</title>${sentence && `<desc>${escaped(sentence)}</desc>`}` +
    `<!-- Pieces by Colin M. L. Burnett, GPL-2.0-or-later -->${drawing}`
  );
}
