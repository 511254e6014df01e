// The esbuild plugins behind the modules declared in static/modules.d.ts.

import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build as bundle, type Plugin } from "esbuild";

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
  const entry = ([, role = "", color, data = ""]: string[]): string[] => [
    `${color}${LETTERS[role]}`,
    innerSvg(atob(data)),
  ];
  return JSON.stringify(Object.fromEntries(men.map(entry)));
}

export function assets(glue?: string): Plugin {
  return {
    name: "assets",
    setup(build) {
      build.onResolve({ filter: /^build:glue$/ }, () => ({ path: glue }));
      build.onResolve({ filter: /^build:pieces$/ }, ({ path }) => ({ path, namespace: "pieces" }));
      build.onLoad({ filter: /./, namespace: "pieces" }, () => ({ contents: pieces(), loader: "json" }));
      build.onLoad({ filter: /\.svg$/ }, ({ path }) => ({
        contents: innerSvg(readFileSync(path, "utf8")),
        loader: "text",
      }));
      build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
        const { outputFiles } = await bundle({ entryPoints: [path], bundle: true, minify: true, write: false });
        return { contents: outputFiles[0]?.text, loader: "text" };
      });
    },
  };
}

/** Leaves these dynamic imports in files of their own, beside the bundle. */
export function keepApart(files: Record<string, string>): Plugin {
  return {
    name: "keep-apart",
    setup(build) {
      build.onResolve({ filter: /\.ts$/ }, ({ path, kind }) =>
        kind === "dynamic-import" ? { path: `./${files[basename(path)]}`, external: true } : undefined,
      );
    },
  };
}

/** Makes one engine serve all of a bundle's elements, with its wasm inside the script or in a file beside it. */
export function soleEngine(name: string, wasm: string, where: "inline" | "beside"): Plugin {
  const contents = (): string =>
    where === "beside"
      ? `export default () => fetch(new URL("./${basename(wasm)}", import.meta.url));`
      : `import { inlineWasm } from "./inline-wasm.ts";
         export default () => inlineWasm("${gzipSync(readFileSync(wasm), { level: 9 }).toString("base64")}");`;
  return {
    name: "sole-engine",
    setup(build) {
      build.onResolve({ filter: /\/engines\.ts$/ }, () => ({ path: resolve("static/loader/sole-engine.ts") }));
      build.onResolve({ filter: /^build:engine$/ }, () => ({ path: resolve(`static/engine/${name}.ts`) }));
      build.onResolve({ filter: /^build:wasm$/ }, ({ path }) => ({ path, namespace: "wasm" }));
      build.onLoad({ filter: /./, namespace: "wasm" }, () => ({ contents: contents(), resolveDir: "static/loader" }));
    },
  };
}
