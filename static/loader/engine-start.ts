import type { Language } from "../browser/language.ts";
import type { Engine, EngineModule, Locales } from "./binding.ts";
import { failure } from "./values.ts";
import { say } from "./words.ts";

export interface EngineLoader<E> {
  (language: string): Promise<E>;
  loaded(language: string): E | undefined;
  /** The words alone, however long they take. English if they cannot be had. */
  words(language: string): Promise<Language>;
  /** Lets go of a download that has stalled, so that the next call begins anew. */
  forgetUnfinished(): void;
}

const STALLED_MS = 15_000;
/** The words are far smaller than the wasm, so once that has come they should not be long. */
const WORDS_LATE_MS = 3000;

function within<T>(promise: Promise<T>, milliseconds: number, whyLate: () => unknown): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(whyLate()), milliseconds);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Rejects if a download stalls. The download itself goes on. */
export function inTime<T>(loading: Promise<T>, language: string, onStall?: () => void): Promise<T> {
  return within(loading, STALLED_MS, () => {
    onStall?.();
    return failure("load-failed", say(language, "widget-slow"));
  });
}

/** Node's `fetch` reads no file. */
export async function readWasm(address: URL, cache: RequestCache): Promise<Response> {
  const files = address.protocol === "file:" && globalThis.process?.getBuiltinModule?.("node:fs");
  if (files) return new Response(files.readFileSync(address), { headers: { "content-type": "application/wasm" } });
  const response = await fetch(address, { cache });
  // This script may be an old one from a cache, whose parts are gone. Then the next visit gets the new one.
  if (!response.ok || response.headers.get("content-type")?.includes("html"))
    fetch(import.meta.url, { cache: "reload" }).then(
      (fresh) => fresh.blob(),
      () => {},
    );
  return response;
}

/** A promise that is made once, and again if it fails or is forgotten. */
class Once<T> {
  #promise: Promise<T> | undefined;
  value: T | undefined;

  constructor(private readonly make: () => Promise<T>) {}

  get(): Promise<T> {
    if (this.#promise) return this.#promise;
    const promise = this.make();
    promise.then(
      (value) => {
        if (promise === this.#promise) this.value = value;
      },
      () => promise === this.#promise && this.forget(),
    );
    this.#promise = promise;
    return promise;
  }

  forget(): void {
    [this.#promise, this.value] = [undefined, undefined];
  }
}

/** Fetches an engine's script, its wasm and its words side by side, once a page. */
export function engine<Exports>(
  script: () => Promise<EngineModule<Exports>>,
  wasm: (cache: RequestCache) => Promise<Response>,
  locales: Locales,
): EngineLoader<Engine<Exports>> {
  const module = new Once(script);
  let cache: RequestCache = "default";
  const running = new Once(async () => {
    const [response, { start }] = await Promise.all([wasm(cache), module.get()]);
    if (!response.ok) throw new Error(`HTTP ${response.status}, ${response.url}`);
    cache = "default";
    return start(response);
  });
  const [engines, languages] = [new Map<string, Engine<Exports>>(), new Map<string, Language>()];
  // The words come long before the wasm, and are read while it is on its way.
  const speak = async (tag: string): Promise<Language> => {
    const [file, { Language }] = await Promise.all([languages.has(tag) ? undefined : locales[tag]?.(), module.get()]);
    const language = languages.get(tag) ?? new Language(tag, file?.default ?? "", say(tag, "direction"));
    languages.set(tag, language);
    return language;
  };
  const words = (tag: string): Promise<Language> => speak(tag).catch(() => speak("en"));
  const loaded = (tag: string): Engine<Exports> | undefined =>
    engines.get(tag)?.instance.hasFailed ? undefined : engines.get(tag);

  const start = async (wanted: string): Promise<Engine<Exports>> => {
    if (running.value?.instance.hasFailed) running.forget();
    const [starting, speaking] = [running.get(), words(wanted)];
    speaking.catch(() => {});
    const started = await starting;
    const language = await within(speaking, WORDS_LATE_MS, () => {}).catch(() => speak("en"));
    const engine = { ...started, language };
    engines.set(language.tag, engine);
    return engine;
  };
  const load = async (language: string): Promise<Engine<Exports>> => {
    if (typeof WebAssembly === "undefined") throw failure("load-failed", say(language, "wasm-is-off"));
    return (
      loaded(language) ??
      start(language).catch((cause: unknown) => {
        throw Object.assign(failure("load-failed", say(language, "widget-not-loaded")), { cause });
      })
    );
  };
  const forgetUnfinished = (): void => {
    // A browser makes a second request wait behind a stalled one, unless it is told to pass the cache by.
    cache = running.value ? "default" : "reload";
    for (const part of [module, running]) if (!part.value) part.forget();
  };
  return Object.assign(load, { loaded, words, forgetUnfinished });
}
