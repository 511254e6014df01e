// For src/browser/shadow.rs.

import { make } from "../common/make.ts";
import { afterRender as chores, symbols } from "../engine/course.ts";
import { sendGesture, watchPointer } from "../loader/input/pointer.ts";
import { adoptStyles, sprite } from "../loader/view/dom.ts";
import { supplyPieces } from "../loader/view/pieces.ts";
import styles from "../styles/for-classroom.css";

export function attachWidgetRoot(host: Element): Element {
  const root = host.attachShadow({ mode: "open" });
  adoptStyles(root, styles);
  root.append(sprite(symbols));
  supplyPieces(root);
  watchPointer(root, (gesture) => sendGesture(root, gesture));
  const view = root.appendChild(make("div", { class: "view", dir: document.dir || "ltr" }));
  // The element around it watches for a translator.
  host.dispatchEvent(new CustomEvent("castling-lab:attached", { bubbles: true, detail: view }));
  return view;
}

export function afterRender(inside: Element): void {
  chores(inside.getRootNode() as ShadowRoot);
}
