// For src/browser/files.rs.

import { text } from "build:parts";
import { strToU8, zipSync } from "fflate";
import { make } from "../common/make.ts";

/** The field has no `accept`, because iPads grey out the endings that they do not know, such as .pgn. */
export function chooseFile(): Promise<File> {
  // Safari forgets a field that is not on the page.
  document.querySelector("#file")?.remove();
  const field = document.body.appendChild(make("input", { type: "file", id: "file", hidden: "" }));
  field.click();
  return new Promise((chosen) => field.addEventListener("change", () => field.files?.[0] && chosen(field.files[0])));
}

const carried = (event: DragEvent & ClipboardEvent): DataTransfer | null => event.dataTransfer ?? event.clipboardData;

export function droppedFile(event: DragEvent & ClipboardEvent): File | undefined {
  if (carried(event)?.types.includes("Files")) event.preventDefault();
  return carried(event)?.files[0];
}

export const droppedText = (event: DragEvent & ClipboardEvent): string | undefined =>
  carried(event)?.getData("text") || undefined;

export async function readClipboard(): Promise<File | string | undefined> {
  try {
    const [item] = await navigator.clipboard.read();
    const type = ["text/plain", "text/uri-list", "image/png"].find((wanted) => item?.types.includes(wanted)) ?? "";
    const content = await item?.getType(type);
    return content && (type === "image/png" ? new File([content], "", { type }) : await content.text());
  } catch {
    return undefined;
  }
}

export async function decodeFile(file: File): Promise<string> {
  return (await text.start("en")).exports.decode(new Uint8Array(await file.arrayBuffer()));
}

export async function fetchText(name: string): Promise<string | undefined> {
  const response = await fetch(name, { cache: "no-cache" });
  return response.ok ? response.text() : undefined;
}

export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  make("a", { href, download: name }).click();
  // Safari reads the address only once the user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadZip(name: string, names: string[], texts: string[]): void {
  const zip = zipSync(Object.fromEntries(names.map((file, index) => [file, strToU8(texts[index] ?? "")])));
  download(name, zip as Uint8Array<ArrayBuffer>, "application/zip");
}
