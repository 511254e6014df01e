import { encode } from "uqr";
import { find } from "../common/find.ts";
import { make } from "../common/make.ts";
import { elementMarkup, escapeMarkup, scriptSnippet } from "../common/snippet.ts";
import type { TeacherEngine } from "../engine/teacher.ts";
import { answer } from "../loader/values.ts";
import { writeFragment } from "../sets/link.ts";
import { type Page, pagesOf } from "../sets/pages.ts";
import { setOf, type TeachingSet, titleOf } from "../sets/set.ts";
import { type Choices, describe } from "./choices.ts";

const beside = (file: string): string => new URL(file, location.href).href;

/** A lone board, lesson or quiz gets a plain link, which spares its pupils the teacher's wasm. */
function linkTo(set: TeachingSet, engine: TeacherEngine): string {
  const [page, ...more] = pagesOf(set);
  const values =
    page && !more.length && !page.questions.length && !set.title
      ? { element: page.element, ...page.attributes, prompt: page.caption || undefined }
      : { element: "set", set: answer<string>(() => engine.packSet(JSON.stringify(set))) };
  return `${beside("embed.html")}#${writeFragment(values)}`;
}

function pageMarkup({ element, attributes, questions, caption }: Page): string {
  const children = questions.map((question) => `\n  ${elementMarkup("castling-question", question)}`).join("");
  const words = caption && `<p>${escapeMarkup(caption)}</p>\n`;
  return words + elementMarkup(`castling-${element}`, attributes, children && `${children}\n`);
}

function qrCode(link: string): HTMLElement {
  let modules: boolean[][];
  try {
    modules = encode(link, { ecc: "L", border: 4 }).data;
  } catch {
    return make("p", { class: "help" }, "This link is too long for a QR code. Share fewer items, or send the link.");
  }
  const scale = 8;
  const canvas = make("canvas", { role: "img", "aria-label": "QR code of the link" });
  canvas.width = canvas.height = modules.length * scale;
  const pen = canvas.getContext("2d");
  for (const [y, row] of modules.entries()) {
    for (const [x, isDark] of row.entries()) {
      if (pen) pen.fillStyle = isDark ? "#000" : "#fff";
      pen?.fillRect(x * scale, y * scale, scale, scale);
    }
  }
  return canvas;
}

export function sharer(engine: TeacherEngine, choices: Choices): (set: TeachingSet) => void {
  const [dialog, menu] = [find<HTMLDialogElement>("#sharing"), find<HTMLSelectElement>("#shared")];
  const box = (id: string): HTMLTextAreaElement => find(`#${id}`);
  let offered: TeachingSet[] = [];

  const show = (): void => {
    const set = offered[menu.selectedIndex];
    if (!set) return;
    const src = linkTo(set, engine);
    const frame = {
      src,
      title: titleOf(set),
      width: "100%",
      height: "640",
      frameborder: "0",
      allow: "clipboard-write",
    };
    const heading = set.title && `<h2>${escapeMarkup(set.title)}</h2>\n`;
    box("link").value = src;
    box("iframe").value = elementMarkup("iframe", frame);
    // A classic script, unlike a module, loads from another site with no CORS header.
    box("script").value = scriptSnippet(
      beside("castling-lab.standalone.js"),
      heading + pagesOf(set).map(pageMarkup).join("\n"),
    );
    find("#qr").replaceChildren(qrCode(src));
    find("#preview").replaceChildren(make("iframe", { ...frame, title: "Preview", height: "480" }));
    find("#copied").textContent = "";
  };

  for (const button of dialog.querySelectorAll<HTMLElement>("[data-copies]")) {
    button.addEventListener("click", async () => {
      const text = box(button.dataset.copies ?? "");
      text.select();
      try {
        await navigator.clipboard.writeText(text.value);
        find("#copied").textContent = `Copied the ${text.id === "iframe" ? "frame" : text.id}.`;
      } catch {
        find("#copied").textContent = "It is selected. Copy it with Ctrl+C, or from the menu.";
      }
    });
  }
  menu.addEventListener("change", show);
  find("#close-sharing").addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => find("#preview").replaceChildren());
  find("#local").hidden = !/^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);

  return (set) => {
    offered = [set, ...set.items.map((item) => setOf("", [item]))];
    const items = set.items.map((item, index) => new Option(`${index + 1}. ${describe(item, choices).join(": ")}`));
    menu.replaceChildren(new Option("The whole set"), ...items);
    show();
    dialog.showModal();
  };
}
