import type { Language } from "../browser/language.ts";
import type { CastlingError } from "../types.ts";

export function failure(code: string, message: string): CastlingError {
  return Object.assign(new Error(message), { code });
}

/** Runs a wasm call, and makes an `Error` of its refusal. */
export function attempt<T>(call: () => T, language: Language): T {
  try {
    return call();
  } catch (thrown) {
    if (typeof thrown !== "string") throw failure("internal", String(thrown));
    const { code, message } = language.read<CastlingError>(thrown);
    throw failure(code, message);
  }
}

/** The caller may change an argument while the wasm is on its way. Its fields may also be getters, or inherited. */
export function snapshot(argument: unknown): unknown {
  if (typeof argument !== "object" || !argument) return argument;
  const { fen, pgn, rules, letters, touchMove, actions } = argument as Record<string, unknown>;
  return {
    ...argument,
    fen,
    pgn,
    rules,
    letters,
    touchMove,
    actions: Array.isArray(actions) ? actions.map((it) => ({ ...it })) : actions,
  };
}

export function randomSeed(): number {
  return (Math.random() * 2 ** 32) >>> 0;
}

export function announce(element: Element, name: string, detail: unknown): void {
  element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}
