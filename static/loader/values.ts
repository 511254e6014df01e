import type { Language } from "../browser/language.ts";
import type { CastlingError } from "../types.ts";
import type { Host, Unworded } from "./binding.ts";

export function failure(code: string, message: string): CastlingError {
  return Object.assign(new Error(message), { code });
}

/** Runs a wasm call, and puts its refusal into words. */
export function attempt<T>(language: Language, call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    const { code, message } = language.worded<CastlingError>(thrown);
    throw failure(code, message);
  }
}

export function answer<T>(language: Language, call: () => Unworded): T {
  return language.worded(attempt(language, call));
}

/** The caller may change an argument while the wasm is on its way. Its fields may also be getters, or inherited. */
export function snapshot(argument: unknown): unknown {
  if (typeof argument !== "object" || !argument) return argument;
  const { fen, pgn, rules, touchMove, actions } = argument as Record<string, unknown>;
  return { fen, pgn, rules, touchMove, actions: Array.isArray(actions) ? actions.map((it) => ({ ...it })) : actions };
}

export function randomSeed(): number {
  return (Math.random() * 2 ** 32) >>> 0;
}

export function announce(element: Element, name: string, detail: unknown): void {
  element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}

export function hostOf(element: Element, language: Language, rendered: () => void): Host {
  return {
    element,
    attribute: (name) => element.getAttribute(name),
    // Queued, so that a listener can call straight back into the widget.
    emit: (name, detail) => queueMicrotask(() => announce(element, name, language.worded(detail))),
    rendered,
  };
}
