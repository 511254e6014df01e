// One running wasm. A panic, or a throw from a browser call, leaves it through an export, and nothing else does.

import type * as Exports from "#wasm";
import type { onKey } from "../engine/keys.ts";
import { ignoreOwnChanges } from "./input/foreign.ts";

/** A part's script: its wasm's glue, and what its elements look like. */
export interface Script {
  /** A new copy of the glue, which holds on to one instance. */
  link(): { glue: typeof Exports & { __wbg_set_wasm(exports: object): void }; imports: WebAssembly.Imports };
  styles?: string;
  symbols?: string;
  /** The chores that a virtual DOM cannot do. */
  afterRender?(root: ShadowRoot): void;
  onKey?: typeof onKey;
}

export interface Instance {
  script: Script;
  exports: typeof Exports;
  /** After a fault nothing in it can be trusted: Yew never renders again. */
  hasFailed: boolean;
  /** The element that last began a change, which is blamed for a fault. */
  suspect?: WeakRef<Element>;
}

export async function instantiate(module: WebAssembly.Module, script: Script, onFault: () => void): Promise<Instance> {
  const { glue, imports } = script.link();
  const instance: Instance = { script, exports: glue, hasFailed: false };
  const watched = (run: unknown): unknown =>
    typeof run !== "function"
      ? run
      : (...given: unknown[]): unknown => {
          try {
            return run(...given);
          } catch (fault) {
            instance.hasFailed = true;
            queueMicrotask(onFault);
            throw fault;
          } finally {
            ignoreOwnChanges();
          }
        };
  const { exports } = await WebAssembly.instantiate(module, imports);
  glue.__wbg_set_wasm(Object.fromEntries(Object.entries(exports).map(([name, run]) => [name, watched(run)])));
  (exports.__wbindgen_start as (() => void) | undefined)?.();
  return instance;
}
