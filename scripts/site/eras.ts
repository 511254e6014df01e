// history.html. Names, places and dates are those of the rule sets' own cards.

import { figure } from "./figure.ts";

interface Era {
  fen: string;
  pgn?: string;
  /** The move that its words ask for. */
  castle: string;
  /** The years of its card, or where it stands without any. */
  years: [from: number, to: number] | "undated" | "modern";
}

const [FIRST_YEAR, LAST_YEAR] = [1120, 2030];
const KNIGHTS = "r3k2r/ppp2ppp/2np4/8/8/2NP4/PPP2PPP/R3K2R w KQkq - 0 1";
const OPEN = "r3k2r/ppp2ppp/2np4/4p3/4P3/2NP4/PPP2PPP/R3K2R w KQkq - 0 1";

/** In the order of `rule_sets::ALL`, which is by date. The words of each era are `era-ID` in site.ftl. */
const CHAPTERS: [title: string, story: string, eras: Record<string, Era>][] = [
  [
    "[[chapter-undated]]",
    "[[chapter-undated.story]]",
    {
      "knight-leap": { fen: "6k1/5ppp/8/8/4r3/8/PPPP1PPP/3RKR2 w Q - 0 1", castle: "f3", years: "undated" },
      "north-african": {
        fen: "r3k2r/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/R3K2R w KQkq - 0 1",
        pgn: "1. Ke2 a6",
        castle: "h1",
        years: "undated",
      },
    },
  ],
  [
    "[[chapter-leaps]]",
    "[[chapter-leaps.story]]",
    {
      medieval: { fen: KNIGHTS, castle: "g1", years: [1150, 1450] },
      "two-square-leap": { fen: KNIGHTS, castle: "g3", years: [1200, 1561] },
      lombardy: { fen: "r3k2r/ppp2ppp/2np4/8/8/2NP4/PPP2PPP/R3KR2 w KQkq - 0 1", castle: "h1", years: [1250, 1322] },
    },
  ],
  [
    "[[chapter-company]]",
    "[[chapter-company.story]]",
    {
      lucena: { fen: "r3kr2/pppq1ppp/2np4/8/8/2NP4/PPPQ1PPP/R3KR2 w KQkq - 0 1", castle: "g1", years: [1497, 1505] },
      "king-and-pawn": { fen: KNIGHTS, castle: "g1 h3", years: [1536, 1536] },
      free: { fen: OPEN, castle: "h1 e1", years: [1560, 1880] },
    },
  ],
  [
    "[[chapter-today]]",
    "[[chapter-today.story]]",
    {
      standard: { fen: OPEN, castle: "kingside", years: [1620, LAST_YEAR] },
      chess960: { fen: "1r3kr1/ppp2ppp/2n5/8/8/2N5/PPP2PPP/1R3KR1 w KQkq - 0 1", castle: "kingside", years: "modern" },
      capablanca: {
        fen: "r4k3r/ppp3pppp/2c4a2/10/10/2A4C2/PPP3PPPP/R4K3R w KQkq - 0 1",
        castle: "kingside",
        years: "modern",
      },
    },
  ],
  [
    "[[chapter-apothecary]]",
    "[[chapter-apothecary.story]]",
    {
      "apothecary-classic": {
        fen: "r8r/2a2k1n2/ppp3pppp/4e5/10/10/4E2M2/PPP3PPPP/5K4/R8R w KQkq - 0 1",
        castle: "i1",
        years: "modern",
      },
      "apothecary-modern": {
        fen: "r8r/1g3k2d1/ppp3pppp/4w5/10/10/4W2C2/PPP3PPPP/1G3K2D1/R8R w KQkq - 0 1",
        castle: "c1",
        years: "modern",
      },
    },
  ],
];

const ERAS = CHAPTERS.flatMap(([, , eras]) => Object.entries(eras));
/** Today's first, as a menu has them. */
export const RULES = ["standard", ...ERAS.map(([id]) => id).filter((id) => id !== "standard")];

const along = (year: number): string => `${((100 * (year - FIRST_YEAR)) / (LAST_YEAR - FIRST_YEAR)).toFixed(1)}%`;

/** A rule set with no years is not plotted: the words of its card stand in place of a bar. */
function plot(id: string, years: Era["years"]): string {
  if (typeof years === "string") return `<small class="${years}">[[rules-${id}.date]]</small>`;
  const bar = `<line class="dated" x1="${along(years[0])}" x2="${along(years[1])}" y1="50%" y2="50%"/>`;
  return `<svg role="img" aria-label="[[rules-${id}.date]]">${grid}${bar}</svg>`;
}

const CENTURIES = [1200, 1400, 1600, 1800];
const grid = CENTURIES.map((year) => `<line class="century" x1="${along(year)}" x2="${along(year)}" y2="100%"/>`).join(
  "",
);
const axis = CENTURIES.map((year) => `<text x="${along(year)}" y="70%">${year}</text>`).join("");

export const timeline = [
  `<li aria-hidden="true"><div><span></span><svg>${axis}</svg></div></li>`,
  ...ERAS.map(
    ([id, { years }]) =>
      `<li><a href="#${id}" title="[[rules-${id}.date]]"><span>[[rules-${id}]]</span>${plot(id, years)}</a></li>`,
  ),
].join("\n");

function era([rules, { years, ...source }]: [string, Era]): string {
  const { castle, ...position } = source;
  return `<section class="era" id="${rules}">
  <div><h3>[[rules-${rules}]]</h3>
  <p class="when">[[rules-${rules}.date]] · [[rules-${rules}.place]]</p>
  <p>[[era-${rules}]]</p></div>
  <p class="try">[[era-${rules}.try]]</p>
  ${figure({ rules, ...source, ranks: "1-4", demo: "" })}
  <p class="onward"><a href="check.html#${new URLSearchParams({ rules, opponent: "black", level: "1" })}">[[era-play]]</a>
    <a href="check.html#${new URLSearchParams({ rules, ...position })}">[[era-explore]]</a></p>
</section>`;
}

export const chapters = CHAPTERS.map(
  ([title, story, eras]) =>
    `<section><h2>${title}</h2>\n<p>${story}</p>\n<div class="eras">${Object.entries(eras).map(era).join("\n")}</div></section>`,
).join("\n");
