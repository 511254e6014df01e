// For src/browser/page.rs.

import names from "build:sentences/language";
import { encode } from "uqr";
import { say } from "../loader/words.ts";
import { html } from "../site/gallery/snippets.ts";

export { randomSeed } from "../loader/values.ts";
export { languages, pathOfPage as path } from "../loader/words.ts";

const QR_SCALE = 8;

export const addressOf = (file: string): string => new URL(file, location.href).href;
export const addressOfPage = (name: string, language: string): string =>
  addressOf(language === "en" ? `${name}.html` : `${name}.${language}.html`);
export const languageName = (language: string): string => say(language, "language-name", {}, names);
export const directionOf = (language: string): string => say(language, "direction");
export const fragment = (): string => location.hash.slice(1);
export const setFragment = (name: string): void => location.assign(`#${name}`);
export const isLocal = (): boolean => /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
export const secondsOpen = (): number => performance.now() / 1000;
export const print = (): void => window.print();
export const scrollToTop = (): void => scrollTo(0, 0);

export const hasDecimalComma = (): boolean => (1.5).toLocaleString().includes(",");
export const askToKeepStorage = (): void => void navigator.storage?.persist?.();
/** Swedish writes the local day as YYYY-MM-DD. */
export const today = (): string => new Date().toLocaleDateString("sv");
export const dayInWords = (day: string): string =>
  new Date(`${day}T12:00`).toLocaleDateString(document.documentElement.lang, { dateStyle: "long" });

export function focusCell(cell: HTMLElement | undefined, step: number): void {
  const cells = [...(cell?.closest("table")?.querySelectorAll<HTMLElement>("button[aria-label]") ?? [])];
  if (cell) cells[cells.indexOf(cell) + step]?.focus();
}

let unrecorded: ReturnType<typeof setTimeout> | undefined;

export function recordFragment(fragment: string, isNew: boolean): void {
  clearTimeout(unrecorded);
  try {
    history[isNew ? "pushState" : "replaceState"](null, "", `#${fragment}`);
  } catch {
    // Safari refuses a page that changes its address too often, as a held arrow key does.
    unrecorded = setTimeout(() => recordFragment(fragment, isNew), 1000);
  }
}

export function embedCode(attributes: string): string {
  const { lang } = document.documentElement;
  return html("board", { ...Object.fromEntries(JSON.parse(attributes)), ...(lang === "en" ? {} : { lang }) });
}

export function bringIntoSight(element: Element | undefined): void {
  element?.scrollIntoView({ block: "nearest" });
}

export function startAt(element: HTMLElement | undefined): void {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: "start" });
}

export function whenInSight(element: Element | undefined): Promise<void> {
  return new Promise((seen) => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      seen();
    });
    if (element) observer.observe(element);
  });
}

export function drawQrCode(canvas: HTMLCanvasElement | undefined, text: string): boolean {
  const pen = canvas?.getContext("2d");
  if (!canvas || !pen) return false;
  let modules: boolean[][];
  try {
    modules = encode(text, { ecc: "L", border: 4 }).data;
  } catch {
    return false;
  }
  canvas.width = canvas.height = modules.length * QR_SCALE;
  for (const [y, row] of modules.entries()) {
    for (const [x, isDark] of row.entries()) {
      pen.fillStyle = isDark ? "#000" : "#fff";
      pen.fillRect(x * QR_SCALE, y * QR_SCALE, QR_SCALE, QR_SCALE);
    }
  }
  return true;
}

/** static/teacher/teacher.ts has the words of every language. */
export function wordsIn(language: string): Promise<unknown> {
  return (document.querySelector("castling-teacher") as Element & { wordsIn: typeof wordsIn }).wordsIn(language);
}
