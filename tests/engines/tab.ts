// A page in either browser, used as a pupil would: by real pointer and key events.

import { expect } from "@playwright/test";
import type { Session } from "./session.ts";

/** A CSS selector, which is tried in every shadow root too, and the exact name that the element must have, if any. */
export type Target = string | [selector: string, name: string];
type Pointer = "mouse" | "touch";

export const square = (name: string): Target => `[role=gridcell][data-square=${name}]`;
export const button = (name: string): Target => ["button", name];

const KEYS = { Tab: "\ue004", Enter: "\ue006", Space: " ", Left: "\ue012", Right: "\ue014" };

/** Runs in the page. */
const FIND = `(target) => {
  const [selector, name] = [target].flat();
  const within = (root) => [...root.querySelectorAll("*")].flatMap((e) => [e, ...(e.shadowRoot ? within(e.shadowRoot) : [])]);
  const isNamed = (e) => !name || (e.getAttribute("aria-label") ?? e.textContent).trim() === name;
  const found = within(document).find((e) => e.matches(selector) && isNamed(e) && e.getClientRects().length);
  if (!found) throw new Error("nothing shown matches " + target);
  return found;
}`;

export class Tab {
  constructor(readonly session: Session) {}

  /** The value of an expression in the page, which may call `find(target)`. A promise is awaited. */
  read<T>(expression: string, ...args: unknown[]): Promise<T> {
    const script = `const find = ${FIND}; return ${expression};`;
    return this.session.send("execute", { script, args }) as Promise<T>;
  }

  async open(url: string): Promise<void> {
    await this.session.send("navigate", { url });
  }

  /** Waits until the expression has a value, and returns it. */
  async until<T>(expression: string, ...args: unknown[]): Promise<T> {
    let value: T | undefined;
    await expect(async () => {
      value = await this.read<T>(expression, ...args);
      expect(value, `${expression} ${args}`).toBeTruthy();
    }).toPass();
    return value as T;
  }

  text(target: Target): Promise<string> {
    return this.until("find(arguments[0]).textContent", target);
  }

  async sees(target: Target, words: string | RegExp): Promise<void> {
    await expect(async () => expect(await this.read("find(arguments[0]).textContent", target)).toMatch(words)).toPass();
  }

  /** Scrolls to the first target, and waits until nothing covers any of them. */
  #centres(...targets: Target[]): Promise<{ x: number; y: number }[]> {
    return this.until(
      `[...arguments].map(find).map((element, index) => {
        if (!index) element.scrollIntoView({ block: "nearest", behavior: "instant" });
        const box = element.getBoundingClientRect();
        const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
        if (!element.contains(element.getRootNode().elementFromPoint(x, y))) throw new Error("covered, or out of sight");
        return { x, y };
      })`,
      ...targets,
    );
  }

  /** Presses at the first place, and lets go at the last. */
  async point(pointerType: Pointer, [start, ...rest]: { x: number; y: number }[]): Promise<void> {
    const move = (to?: object): object => ({ type: "pointerMove", duration: 0, ...to });
    const actions = [
      move(start),
      { type: "pointerDown", button: 0 },
      ...rest.map(move),
      { type: "pointerUp", button: 0 },
    ];
    await this.session.send("act", {
      actions: [{ type: "pointer", id: pointerType, parameters: { pointerType }, actions }],
    });
  }

  async press(target: Target, pointer: Pointer = "mouse"): Promise<void> {
    await this.point(pointer, await this.#centres(target));
  }

  async drag(from: Target, to: Target, pointer: Pointer = "mouse"): Promise<void> {
    const [start, end] = await this.#centres(from, to);
    if (start && end) await this.point(pointer, [start, { x: (start.x + end.x) >> 1, y: (start.y + end.y) >> 1 }, end]);
  }

  async keys(...names: (keyof typeof KEYS)[]): Promise<void> {
    const actions = names.flatMap((name) => ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[name] })));
    await this.session.send("act", { actions: [{ type: "key", id: "keyboard", actions }] });
  }
}
