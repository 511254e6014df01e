import newGlue from "build:glue";
import type { EngineModule, Look } from "../loader/binding.ts";

/** Starts the wasm whose glue this bundle was built with. */
export function starter<Exports>(look: Look, more: Partial<Exports> = {}): EngineModule<Exports>["start"] {
  return async (wasm) => {
    const glue = newGlue();
    await glue.default({ module_or_path: wasm });
    return { ...(glue as Exports), ...more, ...look, instance: { hasFailed: false } };
  };
}
