// Answers a model's request: crates/models/src/services.rs has both forms. All of it runs on the page, in slices.

import * as parts from "build:parts";
import { nextTask } from "../common/next-task.ts";

const SLICE_MS = 8;

interface Job {
  advance(): Uint8Array | undefined;
  free(): void;
}

/** `undefined` if it is no longer wanted. */
export async function finish(job: Job, isWanted = (): boolean => true): Promise<Uint8Array | undefined> {
  let [answer, pauseAt]: [Uint8Array | undefined, number] = [undefined, 0];
  while (answer === undefined && isWanted()) {
    if (performance.now() > pauseAt) pauseAt = await nextTask().then(() => performance.now() + SLICE_MS);
    answer = job.advance();
  }
  job.free();
  return answer;
}

export async function ask(request: string, language: string, isWanted: () => boolean): Promise<Uint8Array | undefined> {
  const asked: { reader?: object; line?: object; prover?: object; opponent?: { pauseMs: number } } =
    JSON.parse(request);
  const part = asked.prover ? parts.prover : asked.opponent ? parts.opponent : parts.reader;
  const pause = asked.opponent && new Promise((resolve) => setTimeout(resolve, asked.opponent?.pauseMs));
  if (asked.line) return part.load(language).then(([{ exports }, words]) => exports.line(request, words));
  const { exports } = await part.start(language);
  if (asked.reader) return exports.transcribe(request);
  const job = asked.prover ? exports.Proving.about(request) : exports.Thinking.about(request);
  return (await Promise.all([job && finish(job, isWanted), pause]))[0];
}
