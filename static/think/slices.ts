// Runs the opponent's search, and lets the thread do other work every few milliseconds.

import newGlue from "build:think-glue";
import { nextTask } from "../common/next-task.ts";

/** src/elements/thinker.rs. */
interface Thinker {
  advance(): number | undefined;
  free(): void;
}

const SLICE_MS = 8;

const glue = newGlue();
let started: Promise<unknown> | undefined;

export async function answer(request: string, wasm: () => Promise<Response>): Promise<number> {
  started ??= wasm().then((response) => glue.default({ module_or_path: response }));
  await started.catch((error: unknown) => {
    started = undefined;
    throw error;
  });
  const thinker = (glue as unknown as { Thinker: { about(request: string): Thinker } }).Thinker.about(request);
  let [index, pauseAt]: [number | undefined, number] = [undefined, 0];
  while (index === undefined) {
    if (performance.now() > pauseAt) pauseAt = await nextTask().then(() => performance.now() + SLICE_MS);
    index = thinker.advance();
  }
  thinker.free();
  return index;
}
