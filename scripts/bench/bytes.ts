// Where the board's code goes, read from the last build before wasm-opt drops its names.

import { execFileSync } from "node:child_process";
import { head, row } from "./visit.ts";

const NAMED_WASM = "target/wasm-bindgen/release/board_bg.wasm";

/** A generic function is laid to the first of our layers that its name mentions. */
function owner(name: string): string {
  const layer = /castling_lab[^:]*::(\w+)/.exec(name)?.[1];
  if (layer) return `\`src/${layer}\``;
  return /yew|hashbrown|indexmap/.test(name) ? "Yew and its hash maps" : "std, the allocator and the rest";
}

export function bytes(): void {
  const metrics = execFileSync("wasm-opt", ["-all", "--quiet", "--func-metrics", NAMED_WASM], { maxBuffer: 2 ** 26 });
  const sizes = new Map<string, number>();
  for (const [, name = "", size] of String(metrics).matchAll(/^func: (.*)\n \[binary-bytes\] *: (\d+)/gm)) {
    sizes.set(owner(name), (sizes.get(owner(name)) ?? 0) + Number(size));
  }
  head("Code before wasm-opt and brotli", "kB");
  for (const [name, size] of [...sizes].sort(([, one], [, other]) => other - one)) row(name, Math.round(size / 1000));
}
