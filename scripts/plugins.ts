// The esbuild plugins behind the modules declared in static/modules.d.ts.

import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build as bundle, type Plugin, type PluginBuild, transform } from "esbuild";
import { ENGINE_WORDS, type EngineName, type Locales } from "./locales.ts";
import type { Release } from "./release.ts";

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

/** Answers each import that matches with a module made from the pattern's first group. */
function supply(build: PluginBuild, filter: RegExp, make: (name: string) => string | Promise<string>): void {
  const namespace = filter.source;
  build.onResolve({ filter }, ({ path }) => ({ path, namespace }));
  build.onLoad({ filter: /./, namespace }, async ({ path }) => ({
    contents: await make(filter.exec(path)?.[1] ?? ""),
    resolveDir: "static/loader",
  }));
}

function localesModule({ languages }: Locales, load: (language: string) => string, head = ""): string {
  return `${head}export default {${languages.map((language) => `"${language}": () => ${load(language)}`)}}`;
}

/** The addresses of the release's parts. */
export function parts(release: Release): Plugin {
  const address = (name: string): string => `new URL("./${release.part(name)}", import.meta.url)`;
  return {
    name: "parts",
    setup(build) {
      supply(build, /^build:file\/(.+)/, (name) => `export default () => ${address(name)}`);
      supply(
        build,
        /^build:worker$/,
        () => `export default () => new Worker(${address("worker.js")}, { type: "module" })`,
      );
    },
  };
}

export function json(name: string, value: unknown): Plugin {
  const contents = (): string => `export default ${JSON.stringify(value)}`;
  return { name, setup: (build) => supply(build, new RegExp(`^build:${name}$`), contents) };
}

/** Words that stay in files of their own, and the few sentences that are built in. */
export function words(locales: Locales, release: Release): Plugin {
  return {
    name: "words",
    setup(build) {
      build.onResolve({ filter: /^\.\/castling-lab\..*\.js$/ }, ({ path }) => ({ path, external: true }));
      supply(build, /^build:locales\/(.+)/, (engine) =>
        localesModule(locales, (tag) => `import("./${release.words(engine, tag)}")`),
      );
      supply(build, /^build:sentences\/(.+)/, (name) => {
        const byLanguage = locales.languages.map((language) => [
          language,
          locales.sentences(language, `pages/${name}.ftl`),
        ]);
        return `export default ${JSON.stringify(Object.fromEntries(byLanguage))}`;
      });
    },
  };
}

/** The glue holds on to one instance of its wasm. As the body of a function, it can be run again for another. */
export function glue(path: string, module = "glue"): Plugin {
  // We always pass the wasm in. The glue's own address for it would send bundlers after a file that is not there.
  const options = { define: { "import.meta.url": "undefined" }, format: "cjs" } as const;
  const factory = async (): Promise<string> => {
    const { code } = await transform(readFileSync(path), options);
    return `export default () => { const module = {}; ${code}; return module.exports; }`;
  };
  return { name: "glue", setup: (build) => supply(build, new RegExp(`^build:${module}$`), factory) };
}

export const assets: Plugin = {
  name: "assets",
  setup(build) {
    supply(build, /^build:pieces$/, () => `export default ${pieces()}`);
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

function inlined(wasm: string): string {
  return `import { inlineWasm } from "./inline-wasm.ts";
    export default () => inlineWasm("${gzipSync(readFileSync(wasm), { level: 9 }).toString("base64")}");`;
}

/** Puts the opponent inside the script. */
export function inlineOpponent(wasm: string): Plugin {
  return {
    name: "inline-opponent",
    setup(build) {
      build.onResolve({ filter: /\/think\/start\.ts$/ }, () => ({ path: resolve("static/think/inline.ts") }));
      supply(build, /^build:think-wasm$/, () => inlined(wasm));
    },
  };
}

/** Where a bundle with a sole engine has its wasm and its words. */
export type Luggage =
  /** In the release's parts. */
  | { kind: "beside"; release: Release }
  /** All inside. */
  | { kind: "inline" }
  /** The wasm and English inside, and other languages in classic scripts named after this one. */
  | { kind: "script"; name: string; release: Release };

/** Makes one engine serve all of a bundle's elements. */
export function soleEngine(name: EngineName, wasm: string, luggage: Luggage, locales: Locales): Plugin {
  const beside = `import address from "build:file/${name}.wasm"; import { readWasm } from "./engine-start.ts";
    export default (cache) => readWasm(address(), cache);`;
  const load = (tag: string): string => {
    if (luggage.kind === "beside") return `import("./${luggage.release.words(name, tag)}")`;
    if (luggage.kind === "script" && tag !== "en")
      return `scriptWords("castling-lab.${luggage.name}.${tag}.js", "${luggage.release.id}")`;
    return `import("build:words/${tag}")`;
  };
  const head = luggage.kind === "script" ? 'import { scriptWords } from "./script-words.ts";' : "";
  return {
    name: "sole-engine",
    setup(build) {
      build.onResolve({ filter: /\/engines\.ts$/ }, () => ({ path: resolve("static/loader/sole-engine.ts") }));
      build.onResolve({ filter: /^build:engine$/ }, () => ({ path: resolve(`static/engine/${name}.ts`) }));
      supply(build, /^build:wasm$/, () => (luggage.kind === "beside" ? beside : inlined(wasm)));
      supply(build, /^build:locales\/sole$/, () => localesModule(locales, load, head));
      supply(
        build,
        /^build:words\/(.+)/,
        (tag) => `export default ${JSON.stringify(locales.source(tag, ENGINE_WORDS[name]))}`,
      );
    },
  };
}
