// The opponent's files, beside this script. A bundle that carries its own wasm has inline.ts in this file's place.

import address from "build:file/think.wasm";

/** Throws if the script is on another origin. */
export { default as startWorker } from "build:worker";

let loading = new AbortController();

export function stopLoading(): void {
  loading.abort();
  loading = new AbortController();
}

export async function answerOnPage(request: string): Promise<number> {
  return (await import("./slices.ts")).answer(request, () => fetch(address(), { signal: loading.signal }));
}
