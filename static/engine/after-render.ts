import { supplyFairies } from "./fairies.ts";

/** The chores that a virtual DOM cannot do. */
export function afterRender(root: ShadowRoot): void {
  supplyFairies(root);
  // In a group that is one tab stop, focus follows the member that has the stop.
  const focused = root.activeElement;
  if (focused?.getAttribute("tabindex") === "-1") {
    focused.closest("[data-roving]")?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }
}
