// Stands in for start.ts in the bundles that must work alone, as from file://, where there is no worker to be had.

import wasm from "build:think-wasm";
import { answer } from "./slices.ts";

export function startWorker(): Worker {
  throw new Error("This script has no worker.");
}

export function answerOnPage(request: string): Promise<number> {
  return answer(request, wasm);
}

export function stopLoading(): void {}
