// Makes a wasm file compress better, and changes nothing that it does.

import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync } from "node:fs";

const CODE_SECTION = 10;
const FUNCTION_NAMES = 1;
/** The shortest run of bytes that brotli gains by finding again. */
const RUN = 4;
/** How much of a function's pull on its look-alikes is left after each function that follows it. */
const FADE = 0.7;

function wasmOpt(path: string, ...passes: string[]): void {
  // Without the levels, wasm-opt writes the same code back less tightly.
  execFileSync("wasm-opt", [path, "-o", path, "--optimize-level", "2", "--shrink-level", "2", ...passes]);
}

/** A repeat costs fewer bits the nearer it is. wasm-opt sorts functions only by name, so each is named for its place. */
export function groupSimilarFunctions(path: string): void {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(path)));
  const imported = imports.filter(({ kind }) => kind === "function").length;
  const places = placeByLikeness(functionBodies(readFileSync(path)));
  const names = places.flatMap((place, index) => [...leb(imported + index), ...text(`f${100_000 + place}`)]);
  const section = [...text("name"), FUNCTION_NAMES, ...sized([...leb(places.length), ...names])];
  appendFileSync(path, Uint8Array.from([0, ...sized(section)]));
  wasmOpt(path, "--reorder-functions-by-name", "--strip-debug");
}

/** Always takes next the function that shares most rare runs of bytes with those just taken. */
function placeByLikeness(bodies: string[]): number[] {
  const functions = bodies.map((body) => ({ runs: runsOf(body), pull: 0, place: 0 }));
  const holders = new Map<string, typeof functions>();
  for (const each of functions) {
    for (const run of each.runs) holders.get(run)?.push(each) ?? holders.set(run, [each]);
  }
  const waiting = new Set(functions);
  for (const place of functions.keys()) {
    const next = [...waiting].reduce((best, each) => (each.pull > best.pull ? each : best));
    next.place = place;
    waiting.delete(next);
    for (const each of waiting) each.pull *= FADE;
    for (const run of next.runs) {
      const sharers = holders.get(run) ?? [];
      for (const each of sharers) each.pull += 1 / Math.sqrt(sharers.length * next.runs.size * each.runs.size);
    }
  }
  return functions.map(({ place }) => place);
}

function runsOf(body: string): Set<string> {
  return new Set(Array.from({ length: body.length - RUN + 1 }, (_, start) => body.slice(start, start + RUN)));
}

function functionBodies(wasm: Buffer): string[] {
  let at = 8;
  const number = (): number => {
    const byte = wasm.readUInt8(at++);
    return byte < 128 ? byte : byte - 128 + 128 * number();
  };
  const sizedBytes = (): string => {
    const size = number();
    at += size;
    return wasm.toString("latin1", at - size, at);
  };
  while (number() !== CODE_SECTION) sizedBytes();
  number();
  return Array.from({ length: number() }, sizedBytes);
}

const leb = (value: number): number[] => (value < 128 ? [value] : [(value % 128) + 128, ...leb(value >> 7)]);
const sized = (bytes: number[]): number[] => [...leb(bytes.length), ...bytes];
const text = (ascii: string): number[] => sized([...Buffer.from(ascii)]);
