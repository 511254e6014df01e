import layout from "./layout.css";

/** A strict CSP blocks `<style>`, and allows this. */
export function sheetOf(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

export const layoutSheet = sheetOf(layout);

const parsed = new Map<string, HTMLTemplateElement>();

/** A copy of one element from a fixed markup of our own. Each is parsed once a page. */
export function stamp(markup: string): Element {
  let template = parsed.get(markup);
  if (!template) {
    template = document.createElement("template");
    template.innerHTML = markup;
    parsed.set(markup, template);
  }
  return document.importNode(template.content.firstChild as Element, true);
}

/** `<use>` cannot reach out of a shadow root, so each root has sprites of its own. */
export function sprite(symbols: string): Element {
  return stamp(`<svg class="sprite" aria-hidden="true"><defs>${symbols}</defs></svg>`);
}
