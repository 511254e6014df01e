// authors.html. Its fragment holds the form's values, so a reload, Back and a shared link all show the same.

import { download } from "../../browser/files.ts";
import { diagram } from "../../castling-lab.ts";
import { applies, attributesOf, kindOf, type Values } from "../../common/fields.ts";
import { find } from "../../common/find.ts";
import { make } from "../../common/make.ts";
import { frame, html, PLACES, picture, shortcode } from "./snippets.ts";

const [form, code] = [find<HTMLFormElement>("#fields"), find<HTMLTextAreaElement>("#code")];
const [preview, said] = [find("#preview"), find("#said")];
const controls = [...form.elements] as HTMLInputElement[];
const samples = [...document.querySelectorAll<HTMLAnchorElement>(".gallery > nav a")];
const ways = [...find("#ways").querySelectorAll("button")];
const place = find<HTMLSelectElement>("#place");
const { lang } = document.documentElement;
let way = "html";

function values(): Values {
  const fragment = location.hash.includes("=") ? location.hash : (samples[0]?.hash ?? "");
  return Object.fromEntries(new URLSearchParams(fragment.slice(1)));
}

function showPreview(): void {
  const [tag, attributes] = [`castling-${kindOf(values())}`, attributesOf(values())];
  if (preview.firstElementChild?.localName !== tag) preview.replaceChildren(make(tag, attributes));
  // The same element keeps its last good position while a text is half typed.
  const element = preview.firstElementChild as Element;
  for (const name of element.getAttributeNames()) if (!(name in attributes)) element.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const control of controls) (control.parentElement as HTMLElement).hidden = !applies(control.name, values());
  for (const link of samples)
    link.setAttribute("aria-current", String(link.hash === (location.hash || samples[0]?.hash)));
}

/** WordPress's block has its own alignment, and a frame cannot follow its figure's height. */
function isPlaced(): boolean {
  return way === "picture" || (way === "html" && kindOf(values()) === "figure");
}

async function snippet(): Promise<string> {
  const [kind, attributes] = [kindOf(values()), attributesOf(values())];
  const style = isPlaced() ? PLACES[place.value] : undefined;
  if (way === "html") return html(kind, { ...attributes, ...(lang !== "en" && { lang }), ...(style && { style }) });
  if (way === "shortcode") return shortcode(kind, attributes);
  if (way === "frame") return frame(kind, { ...attributes, lang }, preview.offsetHeight);
  const { pgn, rules, marks, ranks, castle = "", hints, orientation } = attributes;
  const verdict = kind === "question" || hints ? {} : { castle };
  return picture(
    await diagram({ pgn, rules, marks, ranks, lang, ...verdict, orientation: orientation ? "black" : "white" }),
    attributes.caption,
    style,
  );
}

async function showCode(): Promise<void> {
  const hasPicture = applies("pgn", values());
  if (way === "picture" && !hasPicture) way = "html";
  for (const button of ways) {
    button.setAttribute("aria-pressed", String(button.value === way));
    button.hidden = button.value === "picture" && !hasPicture;
  }
  for (const part of document.querySelectorAll<HTMLElement>("[data-way]")) part.hidden = part.dataset.way !== way;
  (place.parentElement as HTMLElement).hidden = !isPlaced();
  const asked = way + location.hash;
  const [text, trouble] = await snippet().then(
    (text) => [text, ""],
    (error: Error) => ["", error.message],
  );
  if (asked === way + location.hash) [code.value, said.textContent] = [text ?? "", trouble ?? ""];
}

function followFragment(): void {
  const given: Values = { ...values(), element: kindOf(values()) };
  for (const control of controls) {
    if (control.type === "checkbox") control.checked = !!given[control.name];
    else control.value = given[control.name] ?? "";
  }
  showPreview();
  showCode();
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => {
  const filled = [...new FormData(form)].filter(([, value]) => value) as string[][];
  history.replaceState(null, "", `#${new URLSearchParams(filled)}`);
  showPreview();
  showCode();
});
for (const button of ways) {
  button.addEventListener("click", () => {
    way = button.value;
    showCode();
  });
}
place.addEventListener("change", showCode);
find("#copy").addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(code.value);
    said.textContent = said.dataset.done ?? "";
  } catch {
    said.textContent = said.dataset.failed ?? "";
    code.select();
  }
});
find("#save").addEventListener("click", () => {
  for (const svg of /<svg.*<\/svg>/s.exec(code.value) ?? []) download("castling.svg", svg, "image/svg+xml");
});
addEventListener("hashchange", followFragment);
followFragment();
