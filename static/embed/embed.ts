import { find } from "../common/find.ts";
import { make } from "../common/make.ts";
import { runScript } from "../common/run-script.ts";
import { inTime } from "../loader/engine-start.ts";
import { NOTICEABLE_MS } from "../loader/notice.ts";
import { failure } from "../loader/values.ts";
import { languageOf, markLanguage, say, spoken } from "../loader/words.ts";
import { troubleOf } from "../sets/trouble.ts";
import type { CastlingError } from "../types.ts";
import { readFragment } from "./link.ts";

const EVENTS = ["move", "position", "page", "refused", "ruling", "answer", "complete", "diagnosis", "error"] as const;
const main = find("main");
const ownLanguage = document.documentElement.lang;
/** A frame with no origin of its own may fetch no module or wasm without CORS headers, but may run a classic script. */
const isSandboxed = origin === "null";

/** Any page may frame this one, and is told only what happens inside its own frame. */
function tellParent(type: string, message: object): void {
  if (parent !== window) parent.postMessage({ source: "castling-lab", type, ...message }, "*");
}

async function content(fragment: string): Promise<HTMLElement[] | undefined> {
  markLanguage(document.documentElement, spoken(new URLSearchParams(fragment).get("lang")) ?? ownLanguage);
  const linked = readFragment(fragment);
  if (linked.element === "set" && isSandboxed) {
    document.querySelector("#set")?.remove();
    document.body.append(make("script", { type: "text/plain", id: "set", "data-use": "link" }, linked.packed));
    // It adds the player by itself, and cannot be run twice.
    addEventListener("hashchange", () => location.reload());
    main.replaceChildren();
    return runScript("castling-lab.player.js").then(() => undefined);
  }
  if (linked.element === "set") return [await (await import("../sets/linked.ts")).linkedSet(linked.packed)];
  if (!isSandboxed) await import("../castling-lab.ts");
  else if (!customElements.get("castling-board")) await runScript("castling-lab.standalone.js");
  const caption = linked.caption ? [make("p", { class: "caption", dir: "auto" }, linked.caption)] : [];
  return [heading(), ...caption, make(`castling-${linked.element}`, linked.attributes)];
}

function heading(): HTMLElement {
  return make("h1", { class: "spoken" }, document.title);
}

async function show(): Promise<void> {
  const { hash } = location;
  const loading = content(hash.slice(1));
  const language = languageOf(document.documentElement);
  let notices: HTMLElement[] = [];
  const tell = (notice: HTMLElement): void => {
    notices = [heading(), notice];
    if (hash === location.hash) main.replaceChildren(...notices);
  };
  const finish = (nodes?: HTMLElement[]): void => {
    for (const notice of notices) notice.remove();
    if (nodes && hash === location.hash) main.replaceChildren(...nodes);
  };
  const timer = setTimeout(() => tell(make("p", { role: "status" }, say(language, "widget-loading"))), NOTICEABLE_MS);
  try {
    finish(await inTime(loading, language, () => loading.then(finish, () => {})));
  } catch (thrown) {
    const isOurs = typeof (thrown as CastlingError).code === "string";
    const error = isOurs ? (thrown as CastlingError) : failure("load-failed", say(language, "widget-not-loaded"));
    tellParent("castling-error", { detail: { code: error.code, message: error.message } });
    tell(troubleOf(error));
  } finally {
    clearTimeout(timer);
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
