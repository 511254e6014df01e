import type { Store } from "../loader/binding.ts";

/** On `globalThis`, since the presenter and the widgets may come from different bundles. */
const STORE_OVERRIDE = Symbol.for("castling-lab.store");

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

/** For an LMS or a presentation: widgets made from now on keep their progress there, and not in the browser. */
export function overrideStore(store: Store | undefined): void {
  Object.assign(globalThis, { [STORE_OVERRIDE]: store });
}

export function isNewerFormat(stored = ""): boolean {
  return Number(/^v(\d+);/.exec(stored)?.[1]) > 1;
}

export function stores(): [lasting: Store, tab: Store] {
  const override = overridingStore();
  return [override ?? browserStore("localStorage"), override ?? browserStore("sessionStorage")];
}
