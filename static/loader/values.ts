import type { Language } from "../browser/language.ts";
import type { CastlingError } from "../types.ts";
import { say } from "./words.ts";

export function failure(code: string, message: string): CastlingError {
  return Object.assign(new Error(message), { code });
}

/** What a user is told of anything that was thrown. */
export function explained(thrown: unknown, language: string): CastlingError {
  const error = thrown as CastlingError;
  return typeof error?.code === "string" ? error : failure("internal", say(language, "widget-stopped"));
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

export function randomSeed(): number {
  return (Math.random() * 2 ** 32) >>> 0;
}

export function announce(element: Element, name: string, detail: unknown): void {
  element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}
