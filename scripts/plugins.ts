// The esbuild plugins behind the modules declared in static/modules.d.ts.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { type Plugin, transform } from "esbuild";

const CBURNETT = "node_modules/@lichess-org/chessground/assets/chessground.cburnett.css";
const LETTERS: Record<string, string> = { king: "k", queen: "q", rook: "r", bishop: "b", knight: "n", pawn: "p" };

function innerSvg(svg: string): string {
  return svg
    .replace(/<\/?svg[^>]*>|<title>.*?<\/title>|<!--.*?-->/gs, "")
    .replace(/>\s+</g, "><")
    .trim();
}

/** chessground ships each man as a data URL in a style sheet. */
function pieces(): string {
  const men = [...readFileSync(CBURNETT, "utf8").matchAll(/piece\.(\w+)\.(w|b)\w+[^}]*base64,([^'")]+)/g)];
  if (men.length !== 12) throw new Error(`expected 12 pieces in ${CBURNETT}, found ${men.length}`);
  return men
    .map(([, role = "", color, data = ""]) => `<g id="${color}${LETTERS[role]}">${innerSvg(atob(data))}</g>`)
    .join("");
}

export function assets(glue?: string): Plugin {
  return {
    name: "assets",
    setup(build) {
      build.onResolve({ filter: /^build:glue$/ }, () => ({ path: glue }));
      build.onResolve({ filter: /^build:pieces$/ }, ({ path }) => ({ path, namespace: "pieces" }));
      build.onLoad({ filter: /./, namespace: "pieces" }, () => ({ contents: pieces(), loader: "text" }));
      build.onLoad({ filter: /\.svg$/ }, ({ path }) => ({
        contents: innerSvg(readFileSync(path, "utf8")),
        loader: "text",
      }));
      build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
        const { code } = await transform(readFileSync(path, "utf8"), { loader: "css", minify: true });
        return { contents: code, loader: "text" };
      });
    },
  };
}

/** Leaves each engine in a file of its own, beside the loader. */
export const splitEngines: Plugin = {
  name: "split-engines",
  setup(build) {
    build.onResolve({ filter: /\/engine\// }, ({ path, kind }) =>
      kind === "dynamic-import" ? { path: `./castling-lab.${basename(path, ".ts")}.js`, external: true } : undefined,
    );
  },
};
