// Asks the opponent for a move: in a worker, or on the page where the host allows none.

import { answerOnPage, startWorker, stopLoading } from "../think/start.ts";

/** `null` once a worker has failed. */
let worker: Worker | null | undefined;

/** Each fails a request that the worker still owes. */
const owed = new Set<() => void>();

function dismissWorker(): void {
  worker?.terminate();
  worker = null;
  for (const fail of owed) fail();
}

function answerInWorker(request: string): Promise<number> {
  return new Promise((resolve, reject) => {
    worker ??= Object.assign(startWorker(), { onerror: dismissWorker });
    const { port1, port2 } = new MessageChannel();
    owed.add(reject);
    port1.onmessage = ({ data }: MessageEvent<number | undefined>) => {
      if (data === undefined) return dismissWorker();
      owed.delete(reject);
      port1.close();
      resolve(data);
    };
    worker.postMessage(request, [port2]);
  });
}

const STALLED_MS = 15_000;

/** Lets go of a download that has stalled, so that the next request begins anew. */
function inTime(request: string): Promise<number | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      worker?.terminate();
      worker &&= undefined;
      owed.clear();
      stopLoading();
      resolve(undefined);
    }, STALLED_MS);
    answer(request)
      .then(resolve, () => resolve(undefined))
      .finally(() => clearTimeout(timer));
  });
}

async function answer(request: string): Promise<number> {
  if (worker === null) return answerOnPage(request);
  return answerInWorker(request).catch(() => {
    dismissWorker();
    return answerOnPage(request);
  });
}

/** The place of the move among the legal ones, or `undefined` if the opponent cannot be loaded. */
export async function think(request: string, atLeastMs: number): Promise<number | undefined> {
  const pause = new Promise((resolve) => setTimeout(resolve, atLeastMs));
  const [index] = await Promise.all([inTime(request), pause]);
  return index;
}
