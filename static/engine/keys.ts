// Single keys on a board, and its field for a typed move. src/board/reading.rs describes the board for them.

import type { Language } from "../browser/language.ts";
import { nextTask } from "../common/next-task.ts";
import { sendGesture } from "../loader/input/pointer.ts";
import type { Instance } from "../loader/instance.ts";

type Exports = Instance["exports"];

/** On a Russian or an Arabic keyboard, a key counts as the Latin letter that shares it. */
function latinKey({ key, code, shiftKey }: KeyboardEvent): string {
  const letter = /[^ -~]/.test(key) && /^Key(.)$/.exec(code)?.[1];
  if (!letter) return key.replace("\u061f", "?");
  return shiftKey ? letter : letter.toLowerCase();
}

export async function onKey(
  exports: Exports,
  words: Language,
  target: HTMLElement,
  press: KeyboardEvent,
): Promise<void> {
  const [frame, key] = [target.closest(".frame"), latinKey(press)];
  const field = frame?.querySelector("input");
  const board = field?.dataset.board;
  if (!frame || !field || !board) return;
  if (target === field) return typeMove(exports, words, frame, field);
  if (key === "i") return field.focus();
  // Keys may have come faster than this script, so the square is the one that has the focus now.
  const square = frame.querySelector<HTMLElement>("[data-square]:focus")?.dataset.square ?? "";
  const next = exports.jump(board, key, square);
  if (next && next !== square) return cell(frame, next)?.focus();
  const isOfSquare = next || key === "o";
  const told = isOfSquare ? cell(frame, square)?.ariaLabel : exports.narrate(board, key, square, words);
  if (told) say(frame, told);
}

/** A new node makes a screen reader repeat words that have not changed. It is not left to be read again later. */
function say(frame: Element, text: string): void {
  const region = frame.querySelector("[aria-live]");
  region?.replaceChildren(text);
  frame.addEventListener("focusout", () => region?.replaceChildren(), { once: true });
}

const cell = (frame: Element, square: string): HTMLElement | null => frame.querySelector(`[data-square="${square}"]`);

async function typeMove(exports: Exports, words: Language, frame: Element, field: HTMLInputElement): Promise<void> {
  if (!field.value.trim()) return;
  const isMarking = frame.querySelector("[aria-multiselectable=true]") !== null;
  const mayMove = frame.querySelector(".movable, .pending") !== null;
  const answer = exports.tapsFor(field.dataset.board ?? "", field.value, isMarking, mayMove, words);
  const [taps = [], partner = [], fault] = [...answer.slice(0, 2).map((list) => list.match(/\w+/g) ?? []), answer[2]];
  if (typeof fault === "string") {
    // The browser shows its own bubble, which a screen reader may pass over.
    field.setCustomValidity(fault);
    field.reportValidity();
    field.addEventListener("input", () => field.setCustomValidity(""), { once: true });
    field.addEventListener("blur", () => (field.value = ""), { once: true });
    field.select();
    return say(frame, fault);
  }
  field.value = "";
  // A piece in hand or an open choice would take the first tap, and a second tap would take a mark away.
  if (!isMarking) gesture(frame, "cancel", taps[0] ?? "");
  const unmarked = [...new Set(taps)].filter((square) => cell(frame, square)?.ariaSelected !== "true");
  for (const square of isMarking ? unmarked : taps) gesture(frame, "tap", square);
  await nextTask();
  if (frame.querySelector(".pending")) for (const square of partner) gesture(frame, "tap", square);
}

function gesture(frame: Element, kind: "tap" | "cancel", square: string): void {
  const place = (node?: Element | null): number => [...(node?.parentNode?.children ?? [])].indexOf(node as Element);
  const own = cell(frame, square);
  sendGesture(frame.parentNode as ParentNode, { kind, from: { column: place(own), row: place(own?.parentElement) } });
}
