// For src/browser/device.rs.

type Area = "localStorage" | "sessionStorage";

/** Merely naming a blocked storage throws, so it is looked up at each use. */
export function load(area: Area, key: string): string | null {
  try {
    return globalThis[area].getItem(key);
  } catch {
    return null;
  }
}

export function keys(area: Area): string[] {
  try {
    return Object.keys(globalThis[area]);
  } catch {
    return [];
  }
}

export function save(area: Area, key: string, value: string | undefined): boolean {
  try {
    if (value === undefined) globalThis[area].removeItem(key);
    else globalThis[area].setItem(key, value);
    // Later, since the caller's state is still borrowed.
    queueMicrotask(() => dispatchEvent(new Event("castling-lab:saved")));
    return true;
  } catch {
    return false;
  }
}

export async function copyText(text: string, shown: Node | undefined): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch (error) {
    if (shown) getSelection()?.selectAllChildren(shown);
    throw error;
  }
}
