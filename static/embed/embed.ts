import { find } from "../common/find.ts";
import { alertOf, make } from "../common/make.ts";
import { runScript } from "../common/run-script.ts";
import { inTime } from "../loader/part.ts";
import { Notice } from "../loader/view/notice.ts";
import { languageOf, markLanguage, spoken } from "../loader/words.ts";
import type { CastlingError } from "../types.ts";
import { type Linked, readFragment } from "./link.ts";

const EVENTS = ["move", "position", "page", "refused", "ruling", "answer", "complete", "diagnosis", "error"] as const;
const main = find("main");
const ownLanguage = document.documentElement.lang;
/** A frame with no origin of its own may fetch no module or wasm without CORS headers, but may run a classic script. */
const isSandboxed = origin === "null";

/** Any page may frame this one, and is told only what happens inside its own frame. */
function tellParent(type: string, message: object): void {
  if (parent !== window) parent.postMessage({ source: "castling-lab", type, ...message }, "*");
}

async function content(linked: Linked): Promise<HTMLElement[] | undefined> {
  if (linked.element === "set" && isSandboxed) {
    document.querySelector("#set")?.remove();
    document.body.append(make("script", { type: "text/plain", id: "set", "data-use": "link" }, linked.packed));
    // It adds the player by itself, and cannot be run twice.
    addEventListener("hashchange", () => location.reload());
    main.replaceChildren();
    return runScript("castling-lab.player.js").then(() => undefined);
  }
  if (linked.element === "set") return [(await import("../sets/player.ts")).playerElement(linked.packed, "link")];
  if (!isSandboxed) await import("../castling-lab.ts");
  else if (!customElements.get("castling-board")) await runScript("castling-lab.standalone.js");
  const caption = linked.caption ? [make("p", { class: "caption", dir: "auto" }, linked.caption)] : [];
  return [heading(), ...caption, make(`castling-${linked.element}`, linked.attributes)];
}

function heading(): HTMLElement {
  return make("h1", { class: "spoken" }, document.title);
}

async function show(): Promise<void> {
  const [{ hash }, page, notice] = [location, document.documentElement, new Notice(main, main)];
  markLanguage(page, spoken(new URLSearchParams(hash.slice(1)).get("lang")) ?? ownLanguage);
  main.replaceChildren(heading());
  notice.loading();
  try {
    const nodes = await inTime(content(readFragment(hash.slice(1))), languageOf(page));
    if (nodes && hash === location.hash) main.replaceChildren(...nodes);
  } catch (thrown) {
    const { code, message } = thrown as CastlingError;
    tellParent("castling-error", { detail: { code, message } });
    if (hash === location.hash)
      code === "load-failed" ? notice.alert(message, show) : main.replaceChildren(heading(), alertOf(thrown));
  }
}

for (const name of EVENTS) {
  addEventListener(`castling-${name}`, ({ type, detail }) => tellParent(type, { detail }));
}
new ResizeObserver(() =>
  tellParent("height", { height: Math.ceil(document.body.getBoundingClientRect().height) }),
).observe(document.body);
addEventListener("hashchange", show);
show();
