// Builds the wasm files of src/bin, with their glue and their types.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { promisify } from "node:util";
import { groupSimilarFunctions } from "./shrink.ts";

const TARGET = "wasm32-unknown-unknown";

/** Each is a part of a release, but for `standalone` and `offline`, which only scripts carry inside. */
export const WASMS = [
  "teacher",
  "standalone",
  "offline",
  "player",
  "course",
  "check",
  "exam",
  "board",
  "figure",
  "functions",
  "prover",
  "reader",
  "opponent",
  "picture",
  "text",
];

/** The flags are unstable, so scripts/with-tools pins Rust. */
const SMALLEST = {
  RUSTC_BOOTSTRAP: "1",
  // Rebuilding std without its panic messages saves a tenth of the download.
  CARGO_UNSTABLE_BUILD_STD: "std,panic_abort",
  CARGO_UNSTABLE_BUILD_STD_FEATURES: "optimize_for_size",
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS: [
    `--remap-path-prefix=${process.env.CARGO_HOME ?? `${homedir()}/.cargo`}=cargo`,
    "-Zunstable-options -Cpanic=immediate-abort -Zfmt-debug=none -Zlocation-detail=none -Zinline-mir=no",
    // Loop strength reduction and the unrolling of small copies both make wasm larger, and no faster.
    "-Cllvm-args=-disable-lsr -Cllvm-args=-max-store-memcpy=1",
    // A little more inlining than LLVM's own choice for size saves 1 kB.
    "-Cllvm-args=-inline-threshold=15 -Cllvm-args=-inline-call-penalty=10",
  ].join(" "),
};

/** Brotli does better on similar functions than wasm-opt's merging of them. */
const FOR_SIZE =
  "--low-memory-unused --zero-filled-memory -ocimfs=200 --skip-pass=merge-similar-functions --flatten --rereloop -Oz --gufa -Oz -Oz";
const FOR_SPEED = "--inline-functions-with-loops -fimfs=60 -O3";
const OPTIMISE: Record<string, string> = {
  // Another round saves a five-hundredth, which only these need.
  ...Object.fromEntries(
    ["figure", "board", "course", "player"].map((name) => [name, `${FOR_SIZE} --flatten --rereloop -Oz -Oz`]),
  ),
  opponent: FOR_SPEED,
  picture: FOR_SPEED,
};

export const wasmFile = (name: string): string => `target/wasm/${name}_bg.wasm`;
export const glueFile = (name: string): string => `target/wasm/${name}_bg.js`;

const run = promisify(execFile);
const changedAt = (file: string): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

async function cargoBuild(options: string[], env: object = {}): Promise<void> {
  const cargo = spawn("cargo", ["build", "--locked", ...options], {
    stdio: "inherit",
    env: { ...process.env, ...env },
  });
  if ((await once(cargo, "exit"))[0] !== 0) throw new Error("The Rust code does not build.");
}

async function bind(name: string, profile: string, optimise = ""): Promise<void> {
  const built = `target/${TARGET}/${profile}/${name}.wasm`;
  if (
    changedAt(`target/wasm/${name}.done`) >
    Math.max(changedAt(built), changedAt("scripts/wasm.ts"), changedAt("target/tool/bindgen"))
  )
    return;
  await run("target/tool/bindgen", [built, "target/wasm"]);
  const options = `--enable-bulk-memory --enable-nontrapping-float-to-int --strip-producers --strip-debug ${optimise}`;
  if (optimise) await run("wasm-opt", [wasmFile(name), "-o", wasmFile(name), ...options.split(" ")]);
  if (optimise) groupSimilarFunctions(wasmFile(name));
  copyFileSync("scripts/wasm.ts", `target/wasm/${name}.done`);
}

const buildTool = (): Promise<void> => cargoBuild(["-p", "bindgen", "--profile", "tool"]);

/** One wasm with everything, and with its panic messages. Its types are those of `#wasm`. */
export async function buildDebug(): Promise<void> {
  await buildTool();
  await cargoBuild(["-p", "castling-lab", "--target", TARGET, "--bin", "dev"]);
  await bind("dev", "debug");
}

export async function buildRelease(): Promise<void> {
  await buildTool();
  const bins = WASMS.flatMap((name) => ["--bin", name]);
  await cargoBuild(["-p", "castling-lab", "--target", TARGET, "--release", ...bins], SMALLEST);
  await Promise.all(WASMS.map((name) => bind(name, "release", OPTIMISE[name] ?? FOR_SIZE)));
}
