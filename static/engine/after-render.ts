import { supplyFairies } from "./fairies.ts";

let inSight: IntersectionObserver | undefined;

/** A demonstration is paused for as long as its board is out of sight. */
function watchDemonstration(board: Element): void {
  inSight ??= new IntersectionObserver(
    (entries) => {
      for (const it of entries) it.target.toggleAttribute("data-in-sight", it.intersectionRatio >= 0.5);
    },
    { threshold: 0.5 },
  );
  inSight.observe(board);
}

/** The chores that a virtual DOM cannot do. */
export function afterRender(root: ShadowRoot): void {
  supplyFairies(root);
  root.querySelectorAll(".showing").forEach(watchDemonstration);
  // In a group that is one tab stop, focus follows the member that has the stop.
  const focused = root.activeElement;
  if (focused?.getAttribute("tabindex") === "-1") {
    focused.closest("[data-roving]")?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }
}
