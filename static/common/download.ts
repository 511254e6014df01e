import { make } from "./make.ts";

/** A file name that any system takes. */
export function fileName(title: string, ending: string): string {
  const words = title.match(/[\p{L}\p{N}]+/gu) ?? ["castling"];
  return `${[...words.join("-").toLowerCase()].slice(0, 60).join("")}${ending}`;
}

export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  make("a", { href, download: name }).click();
  // Safari reads the address only once the user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
