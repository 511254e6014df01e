// The pages that are measured, all served with brotli from loopback.

import { readdirSync, readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { buildSync } from "esbuild";
import { type Server, serve } from "../server.ts";

/** The bishop on c4 covers f1: O-O is illegal, O-O-O is legal. It has 19 men. */
export const FEN = "r3k2r/ppp2ppp/8/8/2b5/8/PPP2PPP/R3K2R w KQkq - 0 1";

export interface Target {
  name: string;
  head: string;
  board: string;
  /** Selects the 8x8 area. */
  squares: string;
  /** Expressions for the page, where `$$$` queries through shadow roots. */
  men: string;
  isPlayable: string;
}

const peer = (name: string): Pick<Target, "name" | "head" | "board"> => ({
  name,
  head: `<link rel="stylesheet" href="/${name}.css"><script type="module" src="/${name}.js"></script>`,
  board: `<div class="board" data-fen="${FEN}"></div>`,
});

export const OURS: Target = {
  name: "castling-lab",
  head: `<script type="module" src="/castling-lab.js"></script>`,
  board: `<castling-board fen="${FEN}"></castling-board>`,
  squares: "[part=board]",
  men: `$$$("[part=piece]").length`,
  isPlayable: `$$$(".view:not([hidden]) [role=gridcell]").length > 0`,
};

export const FIGURE: Target = { ...OURS, name: "figure", board: `<castling-figure fen="${FEN}"></castling-figure>` };

export const TARGETS: Target[] = [
  FIGURE,
  { ...OURS, name: "board" },
  { ...peer("chessground"), squares: "cg-board", men: `$$$("piece:not(.ghost)").length`, isPlayable: "true" },
  {
    ...peer("cm-chessboard"),
    squares: "svg.cm-chessboard",
    men: `($$$("use.piece")[0].getBBox().width && $$$("use.piece").length)`,
    isPlayable: "true",
  },
];

export interface Site {
  /** Returns the page's address. */
  page(head: string, body: string): string;
  /** The brotli size of each file. */
  sizes: Map<string, number>;
  server: Server;
}

export async function openSite(): Promise<Site> {
  const [server, sizes] = [await serve(), new Map<string, number>()];
  const add = (path: string, body: string | Uint8Array): string => {
    const packed = brotliCompressSync(body);
    sizes.set(path, packed.length);
    return server.add(path, packed, {
      "content-encoding": "br",
      "cache-control": path.endsWith(".html") ? "no-cache" : "max-age=3600",
    });
  };
  const entryPoints = ["chessground", "cm-chessboard", "chess-js"].map((name) => `scripts/bench/peers/${name}.ts`);
  for (const file of buildSync({ entryPoints, bundle: true, minify: true, format: "esm", outdir: "/", write: false })
    .outputFiles) {
    add(file.path, file.contents);
  }
  for (const name of ["pieces/standard.svg", "pieces/staunty.svg", "extensions/markers/markers.svg"]) {
    add(`/cm-assets/${name}`, readFileSync(`node_modules/cm-chessboard/assets/${name}`));
  }
  const isMeasured =
    /^castling-lab\.(js|css|language|board|figure|course|functions|reader|prover|opponent|teacher|check|picture)|^(teacher|check|site)\./;
  const isForeign = /\.(ar|de|es|fr|pt|ru|zh)\./;
  for (const name of readdirSync("dist").filter((name) => isMeasured.test(name) && !isForeign.test(name))) {
    add(`/${name}`, readFileSync(`dist/${name}`));
  }
  // Every board is 360 px wide.
  const style = `body{min-height:300vh}.board{width:360px;min-height:360px;margin-bottom:16px}main{--castling-board-size:360px}`;
  const page = (head: string, body: string): string =>
    add(
      `/page${sizes.size}.html`,
      `<!doctype html><html lang="en"><meta charset="utf-8"><title>Castling</title>
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">${head}<style>${style}</style>
<main><h1>Can White castle?</h1>${body}</main>`,
    );
  return { page, sizes, server };
}
