// A part is one wasm with its script and its words. They are fetched side by side, once a page.

import type { Language } from "../browser/language.ts";
import { type Instance, instantiate, type Script } from "./instance.ts";
import { onFaultOrLanguageChange } from "./surroundings.ts";
import { failure } from "./values.ts";
import { say } from "./words.ts";

const STALLED_MS = 15_000;

/** Rejects with `load-failed` if a download fails or stalls. A stalled one goes on. */
export function inTime<T>(loading: Promise<T>, language: string): Promise<T> {
  return new Promise((resolve, reject) => {
    const fail = (message: string, cause?: unknown): void =>
      reject(Object.assign(failure("load-failed", message), { cause }));
    const timer = setTimeout(() => fail(say(language, "widget-slow")), STALLED_MS);
    const why = globalThis.WebAssembly ? say(language, "widget-not-loaded") : say(language, "wasm-is-off");
    loading.then(resolve, (cause) => fail(why, cause)).finally(() => clearTimeout(timer));
  });
}

/** Node's `fetch` reads no file. */
export async function fetchWasm(address: URL, cache: RequestCache): Promise<WebAssembly.Module> {
  const files = address.protocol === "file:" && globalThis.process?.getBuiltinModule?.("node:fs");
  if (files) return WebAssembly.compile(files.readFileSync(address));
  const response = await fetch(address, { cache });
  const type = response.headers.get("content-type");
  if (response.ok && type === "application/wasm") return WebAssembly.compileStreaming(response);
  // This script may be an old one from a cache, whose parts are gone. Then the next visit gets the new one.
  if (!response.ok || type?.includes("html")) await (await fetch(import.meta.url, { cache: "reload" })).blob();
  return WebAssembly.compile(await response.arrayBuffer());
}

export class Part {
  #loaded: [WebAssembly.Module, Script] | undefined;
  #starting: Promise<Instance> | undefined;
  #instance: Instance | undefined;
  #cache: RequestCache = "default";
  readonly #languages = new Map<string, Language>();

  constructor(
    private readonly wasm: (cache: RequestCache) => Promise<WebAssembly.Module>,
    private readonly script: () => Promise<Script>,
    private readonly sources: Record<string, () => Promise<{ default: string }>>,
  ) {}

  /** `onLate` is called if a download that was given up arrives after all. */
  load(tag: string, onLate?: () => void): Promise<[Instance, Language]> {
    return this.#inTime(Promise.all([this.#running(), this.words(tag)]), tag, onLate);
  }

  /** The same without words. `tag` is for the error. */
  start(tag: string): Promise<Instance> {
    return this.#inTime(this.#running(), tag);
  }

  #inTime<T>(loading: Promise<T>, tag: string, onLate?: () => void): Promise<T> {
    return inTime(loading, tag).catch((error) => {
      // The next call begins anew. A browser makes it wait behind a stalled request, unless it passes the cache by.
      [this.#starting, this.#cache] = [undefined, "reload"];
      loading.then(onLate, () => {});
      throw error;
    });
  }

  /** After a fault, a new one. */
  #running(): Promise<Instance> {
    if (this.#instance?.hasFailed) [this.#instance, this.#starting] = [undefined, undefined];
    if (this.#instance) return Promise.resolve(this.#instance);
    this.#starting ??= this.#instantiate();
    return this.#starting;
  }

  async #instantiate(): Promise<Instance> {
    this.#loaded ??= await Promise.all([this.wasm(this.#cache), this.script()]);
    const instance = await instantiate(...this.#loaded, onFaultOrLanguageChange);
    this.#instance ??= instance;
    return this.#instance;
  }

  /** English, if those of the language cannot be had. */
  async words(tag: string): Promise<Language> {
    const known = this.#languages.get(tag);
    if (known) return known;
    const source = this.sources[tag]?.().catch((error) => (tag === "en" ? Promise.reject(error) : undefined));
    const [file, { Language }] = await Promise.all([source, import("../browser/language.ts")]);
    if (!file) return this.words("en");
    const language = this.#languages.get(tag) ?? new Language(tag, file.default, say(tag, "direction"));
    this.#languages.set(tag, language);
    return language;
  }
}
