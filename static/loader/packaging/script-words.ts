// The words of a classic script's other languages. Each is a script of its own, which the page may have run already.

import { runScript } from "../../common/run-script.ts";

const ownAddress = (document.currentScript as HTMLScriptElement | null)?.src || location.href;

export async function scriptWords(name: string, release: string): Promise<{ default: string }> {
  // Words of another release do not count.
  const file = `${name}?${release}`;
  const given = (): string | undefined =>
    (globalThis as { castlingLabWords?: Record<string, string> }).castlingLabWords?.[file];
  if (!given()) await runScript(new URL(file, ownAddress).href);
  const words = given();
  if (!words) throw new Error(`${file} has no words`);
  return { default: words };
}
