import { sprite } from "../loader/view/dom.ts";
import shapes from "./fairies.svg";

const DRAWN = ["fers", "alfil", "elephant", "mameluk", "dragon", "griffin", "champion", "wizard"];
const OUTLINE = 'stroke="#000" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round"';

function army(side: string, body: string, lines: string): string {
  const drawn = DRAWN.map(
    (name) => `<use id="${side}${name}" href="#${name}" fill="${body}" color="${lines}" ${OUTLINE}/>`,
  );
  // A compound man shows both of its parts.
  const compound = (name: string, behind: string): string =>
    `<g id="${side}${name}"><use href="#${side}${behind}" transform="translate(10.5 1)scale(.85)"/>` +
    `<use href="#${side}n" transform="translate(-1.5 9.5)scale(.78)"/></g>`;
  return drawn.join("") + compound("archbishop", "b") + compound("chancellor", "r");
}

export const fairySymbols = (): string => shapes + army("w", "#fff", "#000") + army("b", "#000", "#ececec");

const ANY_FAIRY = [...DRAWN, "archbishop", "chancellor"].map((name) => `use[href$="${name}"]`).join();

/** Few boards show these men, so a board gets their symbols only once it does. */
export function supplyFairies(root: ShadowRoot): void {
  if (root.getElementById("wfers") || !root.querySelector(ANY_FAIRY)) return;
  root.append(sprite(fairySymbols()));
  // WebKit does not look again for a symbol that came after its use, and may lose one that it had.
  for (const man of root.querySelectorAll(".board use")) man.setAttribute("href", man.getAttribute("href") ?? "");
}
