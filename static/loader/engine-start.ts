import type { EngineModule } from "./binding.ts";
import { failure } from "./values.ts";

/** Fetches an engine's script and wasm side by side, once a page. After a failure the next call tries again. */
export function engine<E>(script: () => Promise<EngineModule<E>>, wasm: () => Promise<Response>): () => Promise<E> {
  let started: Promise<E> | undefined;
  const start = async (): Promise<E> => {
    try {
      if (typeof WebAssembly === "undefined") throw new Error("WebAssembly is switched off in this browser");
      const [response, module] = await Promise.all([wasm(), script()]);
      if (!response.ok) throw new Error(`the server answered ${response.status} for ${response.url}`);
      return await module.start(response);
    } catch (cause) {
      started = undefined;
      const reason = cause instanceof Error ? cause.message : cause;
      throw failure("load-failed", `This board cannot be played, because its WebAssembly did not load: ${reason}`);
    }
  };
  return () => {
    started ??= start();
    return started;
  };
}
