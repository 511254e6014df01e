// Trunk's post-build hook: turns the wasm that it staged, and static/, into the files of dist/.

import { copyFileSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { assets, splitEngines } from "./plugins.ts";
import { publicTypes } from "./types.ts";

const out = process.env.TRUNK_STAGING_DIR;
if (!out) throw new Error("Trunk runs this script; use `make dist`.");

const ENGINES = ["board", "course"];
const common: BuildOptions = { bundle: true, minify: true, format: "esm", target: "es2022", logLevel: "warning" };
const banner = { js: "/*! Castling Lab, GPL-3.0-or-later. Pieces by Colin M. L. Burnett. See CREDITS.txt. */" };

await build({
  ...common,
  banner,
  entryPoints: ["static/castling-lab.ts"],
  outdir: out,
  plugins: [splitEngines, assets()],
});

for (const name of ENGINES) {
  const glue = join(out, `${name}.js`);
  // We always pass the wasm in. The glue's own address for it would send bundlers after a file that is not there.
  writeFileSync(glue, readFileSync(glue, "utf8").replace(/new URL\('\w+_bg\.wasm', import\.meta\.url\)/, "undefined"));
  const outfile = join(out, `castling-lab.${name}.js`);
  await build({ ...common, entryPoints: [`static/engine/${name}.ts`], outfile, plugins: [assets(glue)] });
  renameSync(join(out, `${name}_bg.wasm`), join(out, `castling-lab.${name}.wasm`));
  rmSync(glue);
}

await build({ ...common, entryPoints: ["static/site/site.ts", "static/site/site.css"], outdir: out });

writeFileSync(join(out, "castling-lab.d.ts"), publicTypes());
copyFileSync("LICENSE", join(out, "LICENSE.txt"));
copyFileSync("static/CREDITS.txt", join(out, "CREDITS.txt"));
