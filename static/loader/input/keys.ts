// Keys on a board go to static/engine/keys.ts, which comes with the reader.

import { reader } from "build:parts";
import { languageOf } from "../words.ts";

/** A letter on a square, or Enter in a board's field. No slide deck may take it. */
export function passKey(event: KeyboardEvent): void {
  const { key, altKey, ctrlKey, metaKey } = event;
  const target = event.composedPath()[0] as HTMLElement;
  const isField = target.matches(".typed");
  if (!isField && (!target.dataset.square || !/^([\w?]|[^ -~]+)$/.test(key) || altKey || ctrlKey || metaKey)) return;
  event.stopPropagation();
  if (isField && (key !== "Enter" || event.isComposing)) return;
  event.preventDefault();
  reader.load(languageOf(target)).then(
    ([{ script, exports }, words]) => script.onKey?.(exports, words, target, event),
    ({ message }) => target.closest(".frame")?.querySelector("[aria-live]")?.replaceChildren(message),
  );
}

/** The presenter's board is at the end of the page, outside its widget. */
export function passKeysOfDialog(attached: Event): void {
  (attached as CustomEvent<HTMLElement>).detail.addEventListener("keydown", passKey, true);
}
