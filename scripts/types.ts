import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const EMITTED = "target/types";

/** One declaration file: the public types, and the functions as `tsc` declares them. */
export function publicTypes(): string {
  const emit = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--noCheck", "--outDir", EMITTED];
  execFileSync("node_modules/.bin/tsc", emit, { stdio: "inherit" });
  const functions = readFileSync(`${EMITTED}/static/castling-lab.d.ts`, "utf8").replace(
    /^.* from "\.\/types\.ts";\n/gm,
    "",
  );
  return `${readFileSync("static/types.ts", "utf8")}\n${functions}`;
}
