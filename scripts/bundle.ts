// Trunk's post-build hook: turns the wasm that it staged, and static/, into the files of dist/.

import { copyFileSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { assemble, STAGED } from "./assemble.ts";
import { ENGINE_WORDS, Locales } from "./locales.ts";
import { groupSimilarFunctions } from "./shrink.ts";
import { publicTypes } from "./types.ts";

const staging = process.env.TRUNK_STAGING_DIR;
if (!staging) throw new Error("Trunk runs this script; use `make dist`.");
const out = (name: string): string => join(staging, name);

function putAside(name: string): void {
  copyFileSync(out(name), join(STAGED, name));
  rmSync(out(name));
}

mkdirSync(STAGED, { recursive: true });
putAside("index.html");
for (const name of [...Object.keys(ENGINE_WORDS), "text"]) {
  groupSimilarFunctions(out(`${name}_bg.wasm`));
  renameSync(out(`${name}_bg.wasm`), out(`castling-lab.${name}.wasm`));
  putAside(`${name}.js`);
}
await assemble(staging, new Locales("static/locales"));
writeFileSync(out("castling-lab.d.ts"), publicTypes());
