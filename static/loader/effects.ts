// Focus and scrolling, as a model asks for them: `Effect` in crates/models/src/model.rs.

export type Effect = Partial<Record<"focus" | "catch-focus" | "show", string>>;

/** Our own pages hold their boards in shadow roots of their own. */
function spot(view: Element, name: string | undefined): HTMLElement | null | undefined {
  if (!name) return undefined;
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
