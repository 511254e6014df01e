import init, * as glue from "build:glue";
import { Language } from "../browser/language.ts";
import type { EngineModule, Look } from "../loader/binding.ts";

/** Starts the wasm whose glue this bundle was built with. */
export function starter<Exports>(look: Look): EngineModule<Exports>["start"] {
  return async (wasm) => {
    await init({ module_or_path: wasm });
    return { ...(glue as Exports), ...look, Language };
  };
}
