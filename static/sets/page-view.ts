import { make } from "../common/make.ts";
import type { Page } from "./pages.ts";

export function showPage({ element, attributes, questions, caption }: Page): HTMLElement[] {
  const children = questions.map((question) => make("castling-question", question));
  const words = caption ? [make("p", { class: "caption", dir: "auto" }, caption)] : [];
  return [...words, make(`castling-${element}`, attributes, ...children)];
}
