import still from "../../styles/for-still.css";

const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** A strict CSP blocks `<style>`, and allows this. A sheet serves only the document whose window made it. */
export function sheetOf(css: string, owner: Document = document): CSSStyleSheet {
  const known = sheets.get(owner) ?? new Map<string, CSSStyleSheet>();
  let sheet = known.get(css);
  if (!sheet) {
    sheet = new (owner.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(owner, known.set(css, sheet));
  }
  return sheet;
}

export function adoptStyles(root: ShadowRoot, styles = ""): void {
  const owner = root.ownerDocument;
  if (owner.defaultView) root.adoptedStyleSheets = [still, styles].map((css) => sheetOf(css, owner));
}

const parsed = new Map<string, Element>();

/** A copy of one element from a fixed markup of our own. Each is parsed once a page. */
export function stamp(markup: string): Element {
  const original =
    parsed.get(markup) ?? Object.assign(document.createElement("div"), { innerHTML: markup }).children[0];
  parsed.set(markup, original as Element);
  return original?.cloneNode(true) as Element;
}

/** `<use>` cannot reach out of a shadow root, so each root has sprites of its own. */
export function sprite(symbols: string): Element {
  return stamp(`<svg class="sprite" aria-hidden="true"><defs>${symbols}</defs></svg>`);
}
