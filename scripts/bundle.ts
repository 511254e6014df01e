// Trunk's post-build hook: turns the wasm that it staged, and static/, into the files of dist/.

import { copyFileSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { assets, keepApart, soleEngine } from "./plugins.ts";
import { shrink } from "./shrink.ts";
import { publicTypes } from "./types.ts";

const staging = process.env.TRUNK_STAGING_DIR;
if (!staging) throw new Error("Trunk runs this script; use `make dist`.");
const out = (name: string): string => join(staging, name);

const ENGINES = ["board", "course", "teacher"];
const banner = { js: "/*! Castling Lab, GPL-3.0-or-later. Pieces by Colin M. L. Burnett. See CREDITS.txt. */" };
const classic: BuildOptions = { format: "iife", banner, logOverride: { "empty-import-meta": "silent" } };

function bundle(source: string, name: string, plugins: Plugin[] = [], options: BuildOptions = {}): Promise<unknown> {
  const common: BuildOptions = { bundle: true, minify: true, format: "esm", target: "es2022", logLevel: "warning" };
  return build({ ...common, entryPoints: [`static/${source}`], outfile: out(name), plugins, ...options });
}

for (const name of ENGINES) {
  const glue = out(`${name}.js`);
  shrink(out(`${name}_bg.wasm`), glue);
  // We always pass the wasm in. The glue's own address for it would send bundlers after a file that is not there.
  writeFileSync(
    out(`${name}.glue.js`),
    readFileSync(glue, "utf8").replace(/new URL\('\w+_bg\.wasm', import\.meta\.url\)/, "undefined"),
  );
  rmSync(glue);
  renameSync(out(`${name}_bg.wasm`), out(`castling-lab.${name}.wasm`));
}

const glueOf = (engine: string): Plugin => assets(out(`${engine}.glue.js`));
const carrying = (engine: string, where: "inline" | "beside"): Plugin[] => [
  soleEngine(engine, out(`castling-lab.${engine}.wasm`), where),
  glueOf(engine),
];
const engines = keepApart({ "board.ts": "castling-lab.board.js", "course.ts": "castling-lab.course.js" });

await Promise.all([
  bundle("castling-lab.ts", "castling-lab.js", [engines, assets()], { banner }),
  bundle("engine/board.ts", "castling-lab.board.js", [glueOf("board")]),
  bundle("engine/course.ts", "castling-lab.course.js", [glueOf("course")]),
  // For dev servers: Vite 7 and older move a package's script away from its wasm.
  bundle("castling-lab.ts", "castling-lab.dev.js", carrying("course", "inline"), { banner }),
  bundle("standalone.ts", "castling-lab.standalone.js", carrying("course", "inline"), classic),
  bundle("sets/exported.ts", "castling-lab.player.js", carrying("teacher", "inline"), classic),
  bundle("sets/linked.ts", "castling-lab.set.js", carrying("teacher", "beside"), { banner }),
  bundle("embed/embed.ts", "embed.js", [
    keepApart({ "castling-lab.ts": "castling-lab.js", "linked.ts": "castling-lab.set.js" }),
  ]),
  bundle("sets/player.css", "embed.css"),
  bundle("teacher/teacher.ts", "teacher.js", carrying("teacher", "beside"), { banner }),
  bundle("teacher/teacher.css", "teacher.css"),
  bundle("site/site.ts", "site.js"),
  bundle("site/site.css", "site.css"),
]);
for (const name of ENGINES) rmSync(out(`${name}.glue.js`));

writeFileSync(out("castling-lab.d.ts"), publicTypes());
copyFileSync("static/embed/embed.html", out("embed.html"));
copyFileSync("static/teacher/teacher.html", out("teacher.html"));
copyFileSync("static/CREDITS.txt", out("CREDITS.txt"));
copyFileSync("LICENSE", out("LICENSE.txt"));
