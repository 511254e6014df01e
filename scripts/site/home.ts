// The figures of the home page.

import { figure } from "./figure.ts";

const ranks = "1-4";
const castle = "kingside";

export const firstTry = figure({
  id: "board",
  fen: "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/3P1N2/PPP2PPP/RNBQK2R w KQkq - 0 1",
  castle,
  ranks,
  demo: "",
});

export const longCastle = figure({
  fen: "r3k2r/ppp2ppp/8/8/8/8/PPP2PPP/R3K2R w KQkq - 0 1",
  castle: "queenside",
  ranks,
  demo: "",
});

function item(title: string, text: string, source: Parameters<typeof figure>[0]): string {
  return `<li><h3>${title}</h3>\n<p>${text}</p>\n${figure({ castle, ranks, ...source })}</li>`;
}

export const conditions = [
  item("[[home-rule.unmoved]]", "[[home-why.unmoved]]", { pgn: "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. Ke2 d6 5. Ke1 Nc6" }),
  item("[[home-rule.empty]]", "[[home-why.empty]]", { fen: "4k3/8/8/8/8/8/5PPP/4K1NR w K - 0 1" }),
  item("[[home-rule.out-of]]", "[[home-why.out-of]]", { fen: "4k3/8/8/8/1b6/8/5PPP/4K2R w K - 0 1" }),
  item("[[home-rule.through]]", "[[home-why.through]]", { fen: "4k3/8/8/8/2b5/8/5PPP/4K2R w K - 0 1" }),
  item("[[home-rule.into]]", "[[home-why.into]]", { fen: "4k3/8/8/8/3b4/8/6PP/4K2R w K - 0 1" }),
].join("\n");

export const myths = [
  item("[[myth-rook]]", "[[myth-rook.truth]]", { fen: "4k3/8/8/8/4b3/8/5P1P/4K2R w K - 0 1" }),
  item("[[myth-crossing]]", "[[myth-crossing.truth]]", {
    fen: "4k3/8/8/8/4b3/8/PP6/R3K3 w Q - 0 1",
    castle: "queenside",
  }),
  item("[[myth-earlier]]", "[[myth-earlier.truth]]", { pgn: "1. e4 e6 2. d4 Bb4+ 3. c3 Ba5 4. Nf3 Nf6 5. Bd3 d6" }),
  item("[[myth-pinned]]", "[[myth-pinned.truth]]", { fen: "8/8/8/8/k1b3R1/8/5PPP/4K2R w K - 0 1", marks: "Bg4c4" }),
  item("[[myth-check]]", "[[myth-check.truth]]", { fen: "8/8/8/8/5k2/8/6PP/4K2R w K - 0 1", marks: "Bf1f4" }),
].join("\n");
