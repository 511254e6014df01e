// What a release may publish of the project's folder. Anything else there may be the builder's own: a class list, a key.
// The list is a file, since a package that is installed from git is built where there is no repository to ask.

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { type ZippableFile, zipSync } from "fflate";

const UNIX = 3;

export function sourceFiles(root = "."): string[] {
  return readFileSync(join(root, "scripts/source-files.txt"), "utf8").trim().split(/\r?\n/);
}

/** An archive in an archive: packed as one file, it is a quarter smaller, and PHP takes it as an upload. */
export function sourceArchive(root = "."): Uint8Array {
  const entry = (file: string): [string, ZippableFile] => [
    `castling-lab/${file}`,
    [readFileSync(join(root, file)), { os: UNIX, attrs: statSync(join(root, file)).mode << 16 }],
  ];
  const files = zipSync(Object.fromEntries(sourceFiles(root).map(entry)), { level: 0 });
  return zipSync({ "castling-lab.zip": files }, { level: 9 });
}
