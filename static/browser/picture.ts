// A widget's board, with its marks, as a file that needs no style sheet.

import { download } from "./files.ts";

const SVG = "http://www.w3.org/2000/svg";
const PNG_SCALE = 4;
const PAINT = `color fill stroke opacity stroke-width stroke-dasharray stroke-linecap stroke-linejoin paint-order
  font-family font-size font-weight`.split(/\s+/);

function node(name: string, attributes: Record<string, string> = {}): SVGElement {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  return made;
}

/** A copy in which each class has become the attributes that it stood for. */
function painted(original: Element, copy = original.cloneNode(false) as Element): Element {
  if (original.hasAttribute("class")) {
    const style = getComputedStyle(original);
    for (const name of PAINT) copy.setAttribute(name, style.getPropertyValue(name));
    copy.removeAttribute("class");
  }
  for (const child of original.childNodes) copy.append(child instanceof Element ? painted(child) : child.cloneNode());
  return copy;
}

/** The men are placed by CSS, so each is read off its classes. */
function men(layer: Element): Element {
  const group = node("g");
  for (const man of layer.children) {
    const [, x, y] = /x(\d) y(\d)/.exec(man.getAttribute("class") ?? "") ?? [];
    const href = man.firstElementChild?.getAttribute("href") ?? "";
    group.append(node("use", { href, x: String(Number(x) * 45), y: String(Number(y) * 45) }));
  }
  return group;
}

function addSymbols(user: Element, root: ShadowRoot, defs: Element): void {
  for (const [, id = ""] of user.outerHTML.matchAll(/(?:href="|url\()#([\w-]+)/g)) {
    const symbol = root.getElementById(id);
    if (symbol && !defs.querySelector(`#${id}`)) addSymbols(defs.appendChild(painted(symbol)), root, defs);
  }
}

function picture(widget: Element, scale: number, credit: string): string | undefined {
  const root = widget.shadowRoot;
  const layers = [...(root?.querySelectorAll("[part=board] > .layer:not(.grid)") ?? [])];
  const viewBox = layers[0]?.getAttribute("viewBox");
  if (!root || !viewBox) return undefined;
  const [width = "", height = ""] = viewBox
    .split(" ")
    .slice(2)
    .map((side) => String(Number(side) * scale));
  const svg = node("svg", { viewBox, width, height });
  svg.appendChild(node("desc")).textContent = credit;
  const defs = svg.appendChild(node("defs"));
  for (const layer of layers) {
    addSymbols(svg.appendChild(layer instanceof SVGElement ? painted(layer, node("g")) : men(layer)), root, defs);
  }
  return new XMLSerializer().serializeToString(svg);
}

async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return new Promise((made, failed) => canvas.toBlob((png) => (png ? made(png) : failed())));
}

/** Tells whether the widget shows a board. */
export async function savePicture(widget: Element, isPng: boolean, credit: string): Promise<boolean> {
  const svg = picture(widget, isPng ? PNG_SCALE : 1, credit);
  if (svg && isPng) download("diagram.png", await pngOf(svg), "image/png");
  else if (svg) download("diagram.svg", svg, "image/svg+xml");
  return svg !== undefined;
}
