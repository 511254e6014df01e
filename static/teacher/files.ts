import { find } from "../common/find.ts";

/** Twice the limit on text, since UTF-16 takes two bytes for a letter. */
const MAX_BYTES = 2_000_002;

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Without its byte order mark, UTF-16 shows in the zero byte of each Latin letter.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return "utf-8";
}

export async function readText(file: File): Promise<string> {
  if (file.size > MAX_BYTES) throw new Error(`${file.name} is larger than the limit of 1 MB of text.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = encodingOf(bytes);
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: encoding === "utf-8" }).decode(bytes);
  } catch {
    text = new TextDecoder("windows-1252").decode(bytes);
  }
  if (/\0[^\0]/.test(text)) throw new Error(`${file.name} is not a text file. Save the games as PGN, and open that.`);
  return text;
}

/** The field has no `accept`, because iPads grey out the endings that they do not know, such as .pgn. */
export function chooseFile(use: (file: File) => void): void {
  const input = find<HTMLInputElement>("#file");
  input.value = "";
  input.onchange = () => input.files?.[0] && use(input.files[0]);
  input.click();
}

export function watchDrops(use: (file: File) => void): void {
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    use(file);
  });
}
