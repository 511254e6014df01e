// The linker drops the code that a wasm does not reach, and this drops the sentences that went with it.

import { readFileSync } from "node:fs";
import { wasmFile } from "./wasm.ts";

/** Between them they hold every id that is written out in the Rust code. */
const LARGEST = ["teacher", "check", "standalone", "exam"];
/** Their messages are put into words by the part that asked. A figure's reader has words of its own. */
const SERVICES = ["reader", "prover"];
/** A shorter text may be compiled into instructions, where no search finds it. */
const SHORTEST_ID = 10;

const contents = (names: string[]): string => names.map((name) => readFileSync(wasmFile(name), "latin1")).join();

/** An id that no wasm holds is put together as the code runs, and stays. */
export function isUnusedIn(part: string): (id: string) => boolean {
  const [own, all] = [contents(part === "figure" ? [part] : [part, ...SERVICES]), contents(LARGEST)];
  return (id) => id.length >= SHORTEST_ID && id.includes("-") && all.includes(id) && !own.includes(id);
}
