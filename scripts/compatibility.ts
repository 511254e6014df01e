// Fails if the styles, scripts or wasm use something that a browser which we claim lacks, by MDN's compatibility data.
// esbuild holds the syntax of the scripts to the same browsers.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse } from "@babel/parser";
import { traverseFast } from "@babel/types";
import type { CompatData, Identifier } from "@mdn/browser-compat-data/types";
import { findAll, parse as parseCss } from "css-tree";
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
  getType: "without it, the visitor is asked to paste into the box",
};

/** Methods of our own, which share their names with newer ones of the browser. */
const OWN = ["take", "draw", "configure", "forget", "changed", "turn", "tag"];

const textsOf = (ending: string): string[] =>
  filesIn("static").flatMap((file) => (file.endsWith(ending) ? readFileSync(file, "utf8") : []));

const styleNodes = textsOf(".css").flatMap((text) => findAll(parseCss(text), () => true));
const inStyles = (...types: string[]): string[] =>
  styleNodes
    .filter((node) => types.includes(node.type))
    .map((node) => ("property" in node ? String(node.property) : "name" in node ? String(node.name) : ""));

const [constructed, called]: [string[], string[]] = [[], []];
for (const text of textsOf(".ts")) {
  traverseFast(parse(text, { sourceType: "module", plugins: ["typescript"] }), (node) => {
    if (node.type === "NewExpression" && node.callee.type === "Identifier") constructed.push(node.callee.name);
    const callee = "callee" in node && "property" in node.callee ? node.callee.property : undefined;
    if (callee?.type === "Identifier") called.push(callee.name);
  });
}

const { css, api, javascript, webassembly } = data;

/** A method's name alone does not tell its class, so it counts as that of whichever built-in had it first. */
const methods = (name: string): unknown[] =>
  [javascript.builtins, javascript.builtins?.Intl, api]
    .flatMap((group) => Object.values(group ?? {}))
    .flatMap((it) => [name, `${name}_static`].map((key) => (it as Identifier)[key]));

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

const [properties, types] = [css.properties as Identifier, css.types as Identifier];
const USES: [names: string[], lookUp: (name: string) => unknown[]][] = [
  [inStyles("Declaration"), (name) => [properties[name]]],
  [inStyles("Atrule"), (name) => [(css["at-rules"] as Identifier)[name]]],
  [inStyles("PseudoClassSelector", "PseudoElementSelector"), (name) => [(css.selectors as Identifier)[name]]],
  [inStyles("Function"), (name) => [types[name], (types.color as Identifier)[name]]],
  [constructed, (name) => [(api[name] as Identifier | undefined)?.[name]]],
  [called, methods],
  [[...compiler.matchAll(/target_feature="(.+)"/g)].map(([, name = ""]) => name), wasmFeature],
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
for (const [names, lookUp] of USES) {
  for (const name of new Set(names)) {
    const gaps = (lookUp(name).filter(Boolean) as Identifier[]).map(lacking);
    if (
      gaps.length &&
      gaps.every((gap) => gap.length) &&
      !name.startsWith("-") &&
      !OPTIONAL[name] &&
      !OWN.includes(name)
    )
      faults.add(`${name} is not in ${gaps[0]?.join(", ")}`);
  }
}
console.log([...faults].join("\n") || "The oldest browsers that we claim have all that is used.");
process.exitCode = Number(faults.size > 0);
