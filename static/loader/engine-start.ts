import type { Engine, EngineModule, Locales } from "./binding.ts";
import { failure } from "./values.ts";
import { say } from "./words.ts";

/** Remembers a promise for each key. After a failure the next call tries again. */
function once<T>(make: (key: string) => Promise<T>): (key?: string) => Promise<T> {
  const made = new Map<string, Promise<T>>();
  return (key = "") => {
    const promise = made.get(key) ?? make(key);
    if (!made.has(key)) promise.catch(() => made.delete(key));
    made.set(key, promise);
    return promise;
  };
}

/** Fetches an engine's script, its wasm and its words side by side, once a page, in one language. */
export function engine<Exports>(
  script: () => Promise<EngineModule<Exports>>,
  wasm: () => Promise<Response>,
  locales: Locales,
): (language: string) => Promise<Engine<Exports>> {
  const running = once(async () => {
    const [response, module] = await Promise.all([wasm(), script()]);
    if (!response.ok) throw new Error(`HTTP ${response.status}, ${response.url}`);
    return module.start(response);
  });
  const speaking = once(async (tag) => {
    const [started, words] = await Promise.all([running(), locales[tag]?.()]);
    return { ...started, language: new started.Language(tag, words?.default ?? "") };
  });
  return async (language) => {
    if (typeof WebAssembly === "undefined") throw failure("load-failed", say(language, "wasm-is-off"));
    return speaking(language).catch((cause: unknown) => {
      const reason = cause instanceof Error ? cause.message : String(cause);
      throw failure("load-failed", say(language, "wasm-not-loaded", { reason }));
    });
  };
}
