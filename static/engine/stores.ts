import type { Store } from "../loader/binding.ts";

/** A page of ours that runs in an LMS puts its own store here, on `globalThis`. */
export const STORE_OVERRIDE = Symbol.for("castling-lab.store");

/** Merely naming a blocked storage throws, so it is looked up at each use. */
function browserStore(name: "localStorage" | "sessionStorage"): Store {
  const named = (key: string): string => `castling-lab:${key}`;
  return {
    load(key) {
      try {
        return globalThis[name].getItem(named(key)) ?? undefined;
      } catch {
        return undefined;
      }
    },
    save(key, value) {
      try {
        if (value === undefined) globalThis[name].removeItem(named(key));
        else globalThis[name].setItem(named(key), value);
        return true;
      } catch {
        return false;
      }
    },
  };
}

export function overridingStore(): Store | undefined {
  return (globalThis as { [STORE_OVERRIDE]?: Store })[STORE_OVERRIDE];
}

export function stores(): [lasting: Store, tab: Store] {
  const override = overridingStore();
  return [override ?? browserStore("localStorage"), override ?? browserStore("sessionStorage")];
}
