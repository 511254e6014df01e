// The twelve pieces as symbols, for the live board: ours, or the author's own pictures.

import pieces from "build:pieces";
import type { Language } from "../../browser/language.ts";
import type { CastlingError } from "../../types.ts";
import { failure } from "../values.ts";
import { sprite } from "./dom.ts";

const supplied = new WeakMap<ShadowRoot, { address: string | null; symbols: Element }>();
const symbols = Object.entries(pieces).map(([id, markup]) => `<g id="${id}">${markup}</g>`);

/** A picture that does not load leaves our own piece in its place. */
export function supplyPieces(
  root: ShadowRoot,
  address: string | null = null,
  onError?: (address: string) => void,
): void {
  const old = supplied.get(root);
  if (old?.address === address) return;
  // Hidden, only their uses are styled and laid out.
  const fresh = { address, symbols: sprite(`<g display="none">${symbols.join("")}</g>`) };
  old?.symbols.remove();
  root.append(fresh.symbols);
  supplied.set(root, fresh);
  if (!address) return;
  let report = onError;
  for (const symbol of fresh.symbols.querySelectorAll("[id]")) {
    const image = document.createElementNS("http://www.w3.org/2000/svg", "image");
    const href = address.replace(/\{piece\}|%7Bpiece%7D/gi, `${symbol.id[0]}${symbol.id[1]?.toUpperCase()}`);
    const ours = [...symbol.children];
    const fail = (): void => {
      symbol.replaceChildren(...ours);
      report?.(href);
      report = undefined;
    };
    for (const [name, value] of Object.entries({ href, width: "45", height: "45" })) image.setAttribute(name, value);
    image.onerror = fail;
    href === address ? fail() : symbol.replaceChildren(image);
  }
}

export function pictureMissing(address: string, language: Language): CastlingError {
  const message = { id: "pieces-not-loaded", args: [["address", address]] };
  return failure("bad-value", language.say(JSON.stringify(message)) ?? address);
}
