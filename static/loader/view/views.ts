// What stands in an element's root: a still diagram, until a rendered view takes its place.

import type { Script } from "../instance.ts";
import { languageOf, markLanguage } from "../words.ts";
import { adoptStyles, sprite } from "./dom.ts";
import { type Diagram, still } from "./still.ts";

export function removeViews(root: ParentNode, except?: Element): void {
  for (const child of [...root.children]) if (child !== except && child.matches(".view")) child.remove();
}

export function isStill(root: ParentNode): boolean {
  return !!root.querySelector(".still");
}

export function showStill(root: ShadowRoot, diagram: Diagram | undefined, room: string): void {
  const view = Object.assign(document.createElement("div"), { className: "view" });
  markLanguage(view, languageOf(root.host));
  view.append(still(root.host, diagram, room));
  adoptStyles(root);
  removeViews(root);
  root.append(view);
}

/** `view` has been hidden until now. It takes the focus too, from the still or dead view before it. */
export function reveal(view: HTMLElement, root: ShadowRoot | null, { styles, symbols = "" }: Script): void {
  const hadFocus = root?.activeElement?.closest(".view");
  // Any sooner, and these styles would move the still diagram's parts.
  if (root) adoptStyles(root, styles);
  if (root && !root.querySelector(".sprite")) root.append(sprite(symbols));
  removeViews(view.parentNode as ParentNode, view);
  view.hidden = false;
  if (hadFocus) view.querySelector<HTMLElement>('.frame [tabindex="0"]')?.focus({ preventScroll: true });
}
