// What a host must pass on with dist/: the licence, the notices of all that is built in, and the source.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

interface Library {
  name: string;
  version: string;
  license: string;
  authors?: string[];
  folder: string;
}

interface CargoPackage extends Library {
  manifest_path: string;
}

const cargo = (...args: string[]): string =>
  execFileSync("cargo", [...args, "--locked"], { encoding: "utf8", maxBuffer: 1e8 });

/** Macros and build scripts leave no code of their own in the wasm. */
function crates(): Library[] {
  const target = "wasm32-unknown-unknown";
  const linked = cargo(
    "tree",
    "-p",
    "castling-lab",
    "--target",
    target,
    "--edges",
    "normal,no-proc-macro",
    "--prefix",
    "none",
  ).split("\n");
  const { packages } = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", target));
  return (packages as CargoPackage[])
    .filter(
      ({ name, version }) =>
        !name.startsWith("castling-") && linked.some((line) => line.startsWith(`${name} v${version}`)),
    )
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

function npmPackages(inputs: string[]): Library[] {
  const bundled = inputs.flatMap((input) => /^node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []);
  // The pieces are read from its style sheet.
  const folders = new Set([...bundled, "node_modules/@lichess-org/chessground"]);
  return [...folders]
    .sort()
    .map((folder) => ({ ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder }));
}

/** `inputs` are the files that went into the bundles. */
export function notices(inputs: string[]): string {
  const libraries = [...npmPackages(inputs), ...crates()];
  const users = new Map<string, string[]>();
  const lines = libraries.map(({ name, version, license, authors = [], folder }) => {
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|copyright|notice)/i.test(file));
    // Where there is a choice we take MIT, whose text is short. The GPL is in LICENSE.txt.
    const offersMit = /\bMIT\b/.test(license) && files.some((file) => /mit/i.test(file));
    for (const file of files.filter((each) => !(offersMit && /apache/i.test(each)) && !license.startsWith("GPL"))) {
      const text = readFileSync(join(folder, file), "utf8").replace(/\r/g, "").trim();
      users.set(text, [...(users.get(text) ?? []), name]);
    }
    const by = authors.map((author) => author.replace(/\s*<.*>/, "")).join(", ");
    return `- ${name} ${version}, ${license}${by && `, by ${by}`}`;
  });
  const texts = [...users].map(([text, names]) => `${"=".repeat(80)}\n${[...new Set(names)].join(", ")}\n\n${text}\n`);
  const std = "- The Rust standard library, MIT OR Apache-2.0, by the Rust Project Developers";
  return `Castling Lab includes these libraries. Their notices follow.\n\n${[std, ...lines].join("\n")}\n\n${texts.join("\n")}`;
}
