// Focus and scrolling, as a model asks for them: `Effect` in crates/models/src/model.rs.

type Spot = string | Record<string, number>;
export type Effect = Partial<Record<"focus" | "catch-focus" | "show", Spot>>;

/** Our own pages hold their boards in shadow roots of their own. */
function spot(view: Element, wanted: Spot | undefined): HTMLElement | null | undefined {
  if (!wanted) return undefined;
  const name = typeof wanted === "string" ? wanted : Object.entries(wanted).flat().join("-");
  const roots = [view, ...[...view.querySelectorAll("castling-tool")].map((tool) => tool.shadowRoot)];
  return roots.map((root) => root?.querySelector<HTMLElement>(`[data-spot="${name}"]`)).find(Boolean);
}

export function carryOut(effects: Effect[], view: Element): void {
  const { activeElement, body } = view.ownerDocument;
  for (const effect of effects) {
    spot(view, effect.focus ?? (activeElement === body ? effect["catch-focus"] : undefined))?.focus({
      preventScroll: true,
    });
    spot(view, effect.show)?.scrollIntoView({ block: "nearest", behavior: "instant" });
  }
}
