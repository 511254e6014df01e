// Makes every file of a release from the staged wasm files, their glue, static/ and the locales.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { ESBUILD_TARGET } from "./browsers.ts";
import { writeLicences } from "./licences.ts";
import { ENGINE_WORDS, type EngineName, type Locales } from "./locales.ts";
import { assets, glue, inlineOpponent, json, keepApart, type Luggage, parts, soleEngine, words } from "./plugins.ts";
import { Release, STAGED, stagedWasm, WASMS } from "./release.ts";
import { offlineList, writePages } from "./site/write.ts";

const banner = { js: "/*! Castling Lab, GPL-3.0-or-later. Pieces by Colin M. L. Burnett. See CREDITS.txt. */" };
/** Chromium then compiles a script while it downloads, off the main thread. */
const COMPILE_EAGERLY = "//# allFunctionsCalledOnLoad";
const classic: BuildOptions = { format: "iife", banner };

/** The classic scripts, and the engine whose words each takes. */
const SCRIPTS = { standalone: "course", player: "teacher" } as const;

export async function assemble(folder: string, locales: Locales, release = new Release()): Promise<void> {
  const out = (name: string): string => join(folder, name);
  const inputs = new Set<string>();
  const bundle = async (
    source: string,
    name: string,
    plugins: Plugin[] = [],
    options: BuildOptions = {},
  ): Promise<void> => {
    const { metafile } = await build({
      entryPoints: [`static/${source}`],
      outfile: out(name),
      bundle: true,
      minify: true,
      format: "esm",
      target: source.endsWith(".css") ? "es2022" : ESBUILD_TARGET,
      charset: "utf8",
      metafile: true,
      logLevel: "warning",
      // wasm-bindgen names a module once for each function that it imports from it.
      logOverride: { "duplicate-object-key": "silent", "empty-import-meta": "silent" },
      // The wasm's glue imports its browser calls by their place in static/.
      nodePaths: ["static"],
      plugins: source.endsWith(".css") ? [] : [...plugins, words(locales, release), parts(release), assets],
      // A page in another encoding would misread a classic script.
      ...(options.format === "iife" ? { charset: "ascii" } : {}),
      ...options,
    });
    if (options.format === "iife" && /[^\0-\x7f]/.test(readFileSync(out(name), "utf8"))) {
      throw new Error(`${name} must be ASCII. esbuild leaves regular expressions as they are.`);
    }
    for (const input of Object.keys(metafile?.inputs ?? {})) inputs.add(input);
  };
  const glueOf = (name: string): Plugin => glue(`${STAGED}/${name}.js`);
  const thinkGlue = glue(`${STAGED}/think.js`, "think-glue");
  const apart = (...names: string[]): Plugin =>
    keepApart(Object.fromEntries(names.map((name) => [`${name}.ts`, release.part(`${name}.js`)])));
  const later = apart("text", "slices");
  const carrying = (engine: EngineName, luggage: Luggage): Plugin[] => [
    soleEngine(engine, stagedWasm(engine), luggage, locales),
    ...(luggage.kind === "beside" ? [] : [inlineOpponent(stagedWasm("think")), thinkGlue]),
    later,
    glueOf(engine),
  ];
  const beside = { kind: "beside", release } as const;

  await Promise.all([
    bundle("castling-lab.ts", "castling-lab.js", [apart("board", "extras", "course")], {
      banner: { js: `${COMPILE_EAGERLY}\n${banner.js}` },
    }),
    ...["board", "extras", "course", "text"].map((name) =>
      bundle(`engine/${name}.ts`, release.part(`${name}.js`), [later, glueOf(name)], {
        banner: { js: COMPILE_EAGERLY },
      }),
    ),
    bundle("think/slices.ts", release.part("slices.js"), [thinkGlue]),
    bundle("think/worker.ts", release.part("worker.js"), [thinkGlue]),
    // For dev servers: Vite 7 and older move a package's script away from its wasm.
    bundle("castling-lab.ts", "castling-lab.dev.js", carrying("course", { kind: "inline" }), { banner }),
    bundle(
      "standalone.ts",
      "castling-lab.standalone.js",
      carrying("course", { kind: "script", name: "standalone", release }),
      classic,
    ),
    bundle(
      "sets/exported.ts",
      "castling-lab.player.js",
      carrying("teacher", { kind: "script", name: "player", release }),
      classic,
    ),
    bundle("sets/linked.ts", "castling-lab.set.js", carrying("teacher", beside), { banner }),
    bundle(
      "embed/embed.ts",
      "embed.js",
      [keepApart({ "castling-lab.ts": "castling-lab.js", "linked.ts": "castling-lab.set.js" })],
      { format: "iife" },
    ),
    bundle("sets/player.css", "embed.css"),
    bundle("teacher/teacher.ts", "teacher.js", carrying("teacher", beside), { banner }),
    bundle("teacher/teacher.css", "teacher.css"),
    bundle("site/site.ts", "site.js", [], { format: "iife" }),
    bundle("site/home.ts", "home.js"),
    bundle("site/learn.ts", "learn.js"),
    bundle("site/check/check.ts", "check.js", [later]),
    bundle("site/check/check.css", "check.css"),
    bundle("site/site.css", "site.css"),
  ]);

  for (const name of WASMS) copyFileSync(stagedWasm(name), out(release.part(`${name}.wasm`)));
  writeWords(folder, locales, release);
  writePages(folder, locales, release);
  writeLicences(folder, [...inputs]);
  const offline = offlineList(folder, release);
  await bundle("site/offline.ts", "offline.js", [json("offline", offline)], { format: "iife" });
}

function writeWords(folder: string, locales: Locales, release: Release): void {
  for (const language of locales.languages) {
    const source = (engine: EngineName): string => JSON.stringify(locales.source(language, ENGINE_WORDS[engine]));
    for (const engine of Object.keys(ENGINE_WORDS) as EngineName[]) {
      writeFileSync(join(folder, release.words(engine, language)), `export default ${source(engine)}`);
    }
    for (const [script, engine] of Object.entries(SCRIPTS)) {
      // It may be put inside a page, and read in that page's encoding. The scripts themselves have English.
      const escaped = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;
      const text = language === "en" ? '""' : source(engine).replace(/[<\u007f-\uffff]/g, escaped);
      const file = `castling-lab.${script}.${language}.js`;
      writeFileSync(join(folder, file), `(globalThis.castlingLabWords ??= {})["${file}?${release.id}"] = ${text};\n`);
    }
  }
}
