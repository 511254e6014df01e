// Presentation mode. Forwards reveals the next step of the answer, and after the last goes to the next question.

import { button, make, messageOf } from "../common/make.ts";
import { overrideStore, overridingStore } from "../engine/stores.ts";
import type { Store } from "../loader/binding.ts";
import { savePng, saveSvg } from "./picture.ts";
import { type Item, setOf, type TeachingSet, titleOf } from "./set.ts";
import { ToolElement } from "./tool-element.ts";

const FORWARDS: Record<string, boolean> = {
  ArrowRight: true,
  ArrowDown: true,
  PageDown: true,
  ArrowLeft: false,
  ArrowUp: false,
  PageUp: false,
};

type Stop = [item: Item, index: number];

/** A class starts each lesson afresh, whoever did it on this computer before. Returns the way back. */
function setProgressAside(): () => void {
  const [before, kept] = [overridingStore(), new Map<string, string | undefined>()];
  const store: Store = { load: (key) => kept.get(key), save: (key, value) => !!kept.set(key, value) };
  overrideStore(store);
  return () => overrideStore(before);
}

function widgetFor([item, index]: Stop): HTMLElement {
  if (item.kind === "lesson") return make("castling-lesson", { topic: item.topic });
  return make("castling-tool", { kind: "slide", set: JSON.stringify(setOf("", [item])), index: String(index) });
}

export function present(set: TeachingSet): void {
  const stops = set.items.flatMap((item) =>
    Array.from({ length: item.kind === "quiz" ? item.count : 1 }, (_, index): Stop => [item, index]),
  );
  const restoreProgress = setProgressAside();
  let at = -1;
  let widget: HTMLElement = make("div");

  const place = make("span", { "aria-live": "polite" });
  const go = (index: number): void => {
    const stop = stops[index];
    if (!stop) return;
    const hadFocus = widget.matches(":focus-within");
    const next = widgetFor(stop);
    widget.replaceWith(next);
    [at, widget] = [index, next];
    place.textContent = `${index + 1} of ${stops.length}`;
    if (hadFocus) screen.focus();
  };
  const step = (forwards: boolean): void => {
    if (!(widget instanceof ToolElement && widget.advance(forwards))) go(at + (forwards ? 1 : -1));
  };
  const saver = (label: string, save: (widget: Element) => unknown): HTMLElement =>
    button(label, async () => {
      try {
        await save(widget);
      } catch (error) {
        place.textContent = messageOf(error);
      }
    });
  const bar = make(
    "div",
    { class: "bar" },
    make("b", { dir: "auto" }, titleOf(set)),
    place,
    button("Back", () => step(false)),
    button("Next", () => step(true), { class: "primary" }),
    saver("Save SVG", saveSvg),
    saver("Save PNG", savePng),
    button("Close", () => dialog.close()),
  );
  const screen = make("div", { class: "screen", tabindex: "-1" }, widget, bar);
  const dialog = make("dialog", { class: "presenter", "aria-label": "Presentation" }, screen);

  dialog.addEventListener("keydown", (event) => {
    const forwards = event.key === " " && event.target === screen ? true : FORWARDS[event.key];
    if (forwards === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    step(forwards);
  });
  // A square that kept the focus after a drawing would take a clicker's arrow keys for its cursor.
  screen.addEventListener("pointerup", () => setTimeout(() => screen.focus({ preventScroll: true })));
  const opener = document.activeElement;
  dialog.addEventListener("close", async () => {
    restoreProgress();
    // Nothing outside a full-screen element can take the focus.
    if (document.fullscreenElement) await document.exitFullscreen();
    dialog.remove();
    if (opener instanceof HTMLElement) opener.focus();
  });

  document.body.append(dialog);
  go(0);
  dialog.showModal();
  screen.focus();
  // Without full screen, as on an iPhone, the dialog still fills the window.
  screen.requestFullscreen?.().catch(() => {});
}
