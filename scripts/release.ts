// The files that a script loads later have a hash of their content in their names, so no cache can pair two releases.

import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { join } from "node:path";

export type Content = string | Uint8Array;

export function digest(...contents: Content[]): string {
  return contents
    .reduce((hash, content) => hash.update(content), createHash("sha256"))
    .digest("hex")
    .slice(0, 8);
}

/** `board.wasm` is `castling-lab.board.1a2b3c4d.wasm`. */
export const partName = (name: string, hash: string): string => `castling-lab.${name.replace(/\.\w+$/, `.${hash}$&`)}`;

/** The name that a part has in a built folder. */
export function partIn(folder: string, name: string): string {
  const found = readdirSync(folder).find((file) => file === partName(name, file.split(".").at(-2) ?? ""));
  if (!found) throw new Error(`${folder} has no ${name}`);
  return found;
}

export function filesIn(folder: string): string[] {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return entries.flatMap((entry) => (entry.isFile() ? join(entry.parentPath, entry.name) : [])).sort();
}
