import { make } from "../common/make.ts";
import { sheetOf } from "../loader/view/dom.ts";

const ALONE = `
  @media screen { castling-paper { display: none !important } }
  @media print { body > :not(castling-paper) { display: none !important } }`;

let tidyUp: (() => void) | undefined;

/** Prints a part of a widget, and nothing of the page around it. */
export function printAlone(part: Element | undefined): void {
  if (!part) return;
  tidyUp?.();
  const [from, document] = [part.getRootNode() as ShadowRoot, part.ownerDocument];
  const [paper, alone] = [document.createElement("castling-paper"), sheetOf(ALONE, document)];
  const { lang, dir } = part.closest<HTMLElement>(".view") ?? paper;
  Object.assign(paper, { lang, dir });
  const root = paper.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [...from.adoptedStyleSheets];
  root.append(...[...from.querySelectorAll(".sprite")].map((sprite) => sprite.cloneNode(true)));
  root.append(make("div", { class: "layout young paper" }, part.cloneNode(true)));
  document.body.append(paper);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, alone];
  tidyUp = () => {
    paper.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== alone);
  };
  document.defaultView?.addEventListener("afterprint", tidyUp, { once: true });
  document.defaultView?.print();
}
