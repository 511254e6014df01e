// Answers a model's request: crates/models/src/services.rs has both forms. All of it runs on the page, in slices.

import * as parts from "build:parts";
import { nextTask } from "../common/next-task.ts";
import { inTime } from "./part.ts";
import { languageOf } from "./words.ts";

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
  const loading = Promise.all([part.instance(), asked.line && part.words(language)]);
  const [{ exports }, words] = await inTime(loading, language).catch((error) => {
    part.forgetUnfinished();
    throw error;
  });
  if (words) return exports.line(request, words);
  if (asked.reader) return exports.transcribe(request);
  const job = asked.prover ? exports.Proving.about(request) : exports.Thinking.about(request);
  return (await Promise.all([job && finish(job, isWanted), pause]))[0];
}

/** A letter on a square, or Enter in a board's field, is for static/engine/keys.ts. No slide deck may take it. */
export function passKey(event: KeyboardEvent): void {
  const { key, altKey, ctrlKey, metaKey } = event;
  const target = event.composedPath()[0] as HTMLElement;
  const isField = target.matches(".typed");
  if (!isField && (!target.dataset.square || !/^([\w?]|[^ -~]+)$/.test(key) || altKey || ctrlKey || metaKey)) return;
  event.stopPropagation();
  if (isField && (key !== "Enter" || event.isComposing)) return;
  event.preventDefault();
  const language = languageOf(target);
  inTime(parts.reader.load(language), language).then(
    ([{ script, exports }, words]) => script.onKey?.(exports, words, target, event),
    ({ message }) => target.closest(".frame")?.querySelector("[aria-live]")?.replaceChildren(message),
  );
}

/** The presenter's board is at the end of the page, outside its widget. */
export function passKeysOfDialog(attached: Event): void {
  (attached as CustomEvent<HTMLElement>).detail.addEventListener("keydown", passKey, true);
}
