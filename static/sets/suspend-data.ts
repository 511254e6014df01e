// All of a pupil's progress in SCORM's one field for it. docs/formats.md describes the text.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { isNewerFormat } from "../engine/stores.ts";
import type { Store } from "../loader/binding.ts";

const LIMIT = 4096;

function unpack(text: string): Map<string, string> {
  try {
    const packed = strToU8(atob(/^v1;(.*)$/.exec(text)?.[1] ?? ""), true);
    const lines = strFromU8(inflateSync(packed)).matchAll(/^(\S+) (.*)$/gm);
    return new Map([...lines].map(([, key = "", value = ""]) => [key, value]));
  } catch {
    return new Map();
  }
}

function pack(entries: Map<string, string>): string {
  const lines = [...entries].map((entry) => entry.join(" ")).join("\n");
  return `v1;${btoa(strFromU8(deflateSync(strToU8(lines), { level: 9 }), true))}`;
}

/** What the LMS cannot take is still kept for as long as the page is open. */
export function suspendStore(stored: string, write: (text: string) => boolean): Store {
  const isNewer = isNewerFormat(stored);
  const entries = unpack(stored);
  return {
    load: (key) => entries.get(key),
    save(key, value) {
      if (value === undefined) entries.delete(key);
      else entries.set(key, value);
      const text = pack(entries);
      return !isNewer && text.length <= LIMIT && write(text);
    },
  };
}
