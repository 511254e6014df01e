// Fails if the styles, scripts or wasm use something that a browser which we claim lacks, by MDN's compatibility data.
// esbuild holds the syntax of the scripts to the same browsers.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data/types";
import { OLDEST } from "./browsers.ts";
import { filesIn } from "./release.ts";

const data: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** What an older browser can do without, and why. */
const OPTIONAL: Record<string, string> = {
  "backdrop-filter": "it stands beside its prefixed form",
  "content-visibility": "it only saves time",
  "field-sizing": "the box keeps its rows, and scrolls",
  "scrollbar-width": "the scroll bar is then the usual one",
  page: "the worksheet then has the browser's margins",
  "forced-color-adjust": "only for browsers that force colours",
  "user-select": "it stands beside its prefixed form",
};

/** Methods of our own, which share their names with newer ones of the browser. */
const OWN = ["take", "draw", "configure", "forget"];

const textOf = (ending: string): string =>
  filesIn("static")
    .filter((file) => file.endsWith(ending))
    .map((file) => readFileSync(file, "utf8"))
    .join("\n")
    .replace(/\/\*.*?\*\//gs, "");
const [styles, scripts] = [textOf(".css"), textOf(".ts")];
const { css, api, javascript, webassembly } = data;

/** A method's name alone does not tell its class, so it counts as that of whichever built-in had it first. */
const methods = (name: string): unknown[] =>
  [...Object.values(javascript.builtins ?? {}), ...Object.values(api)].flatMap((it) =>
    [name, `${name}_static`].map((key) => (it as Identifier)[key]),
  );

const compiler = execFileSync("rustc", ["--print=cfg", "--target=wasm32-unknown-unknown"], { encoding: "utf8" });
/** The features of wasm that MDN names otherwise than Rust does. */
const WASM_NAMES: Record<string, string> = {
  "bulk-memory": "bulk-memory-operations",
  multivalue: "multi-value",
  "mutable-globals": "api.Global",
  "nontrapping-fptoint": "non-trapping-float-to-int-conversions",
  "sign-ext": "sign-extension-operations",
};

function wasmFeature(name: string): unknown[] {
  const path = (WASM_NAMES[name] ?? name).split(".");
  const feature = path.reduce<Identifier | undefined>((within, key) => within?.[key], webassembly as Identifier);
  if (!feature) throw new Error(`MDN has no wasm feature named ${name}`);
  return [feature];
}

const USES: [text: string, pattern: RegExp, lookUp: (name: string) => unknown[]][] = [
  [styles, /^\s+([a-z][a-z-]+):/gm, (name) => [(css.properties as Identifier)[name]]],
  [styles, /@([a-z-]+)/g, (name) => [(css["at-rules"] as Identifier)[name]]],
  [styles, /:([a-z][a-z-]+)/g, (name) => [(css.selectors as Identifier)[name]]],
  [
    styles,
    /([a-z-]+)\(/g,
    (name) => [(css.types as Identifier)[name], ((css.types as Identifier).color as Identifier)[name]],
  ],
  [scripts, /new (\w+)[(<]/g, (name) => [(api[name] as Identifier | undefined)?.[name]]],
  [scripts, /\.(\w+)\(/g, methods],
  [compiler, /target_feature="(.+)"/g, wasmFeature],
];

function lacking(feature: Identifier): string[] {
  return Object.entries(OLDEST).flatMap(([browser, oldest]) => {
    const statements = [feature.__compat?.support[browser as keyof typeof OLDEST] ?? []].flat();
    const since = statements
      .filter((it) => !it.prefix && !it.flags && !it.alternative_name)
      .map((it) => it.version_added);
    return since.some((version) => Number.parseFloat(String(version).replace("≤", "")) <= oldest)
      ? []
      : `${browser} ${oldest}`;
  });
}

const faults = new Set<string>();
for (const [text, pattern, lookUp] of USES) {
  for (const [, name = ""] of text.matchAll(pattern)) {
    const gaps = (lookUp(name).filter(Boolean) as Identifier[]).map(lacking);
    if (gaps.length && gaps.every((gap) => gap.length) && !OPTIONAL[name] && !OWN.includes(name))
      faults.add(`${name} is not in ${gaps[0]?.join(", ")}`);
  }
}
console.log([...faults].join("\n") || "The oldest browsers that we claim have all that is used.");
process.exitCode = Number(faults.size > 0);
