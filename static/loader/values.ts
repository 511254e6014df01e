import type { CastlingError } from "../types.ts";

export function failure(code: string, message: string): CastlingError {
  return Object.assign(new Error(message), { code });
}

/** Runs a wasm call, whose errors arrive as JSON text. */
export function attempt<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    const { code, message } = JSON.parse(thrown) as CastlingError;
    throw failure(code, message);
  }
}

export function answer<T>(call: () => string): T {
  return JSON.parse(attempt(call)) as T;
}

/** Anything but text would be misread on its way into the wasm. */
export function textFields(options: unknown, ...names: string[]): (string | undefined)[] {
  if (typeof options !== "object" || !options) throw failure("bad-value", `Pass an object with ${names.join(", ")}.`);
  return names.map((name) => {
    const value = (options as Record<string, unknown>)[name] ?? undefined;
    if (value === undefined || typeof value === "string") return value;
    throw failure("bad-value", `${name} must be a string, not ${typeof value}.`);
  });
}

export function randomSeed(): number {
  return (Math.random() * 2 ** 32) >>> 0;
}

/** `[{ place: ["e1", "g1"] }]` as `place e1 g1`. The wasm names whatever is wrong with a line. */
export function actionLines(actions: unknown): string {
  if (!Array.isArray(actions)) throw failure("bad-value", "actions must be a list.");
  const words = (action: unknown): string[] =>
    Object.entries(action ?? {})
      .flat(2)
      .map((word) => String(word).replace(/\s/g, "_"));
  return actions.map((action) => `${words(action).join(" ")}\n`).join("");
}
