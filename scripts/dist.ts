// `make dist`. With `--debug`, the files that `make serve` serves.

import { Locales } from "./locales.ts";
import { Outputs } from "./outputs.ts";
import { checkBudgets } from "./size.ts";
import { writeTypes } from "./types.ts";
import { buildDebug, buildRelease } from "./wasm.ts";

const isDebug = process.argv.includes("--debug");
await (isDebug ? buildDebug() : buildRelease());
const outputs = new Outputs(new Locales("static/locales"), isDebug);
await outputs.write("dist");
writeTypes("dist");
if (!isDebug) await checkBudgets(outputs);
