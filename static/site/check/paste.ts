// Text is tried on a board that nobody sees, so that bad text never replaces what is loaded.

import { load as loadKept, save } from "../../browser/device.ts";
import { chooseFile, decodeFile, droppedFile } from "../../browser/files.ts";
import { find } from "../../common/find.ts";
import { make } from "../../common/make.ts";
import type { CastlingError } from "../../types.ts";
import { load } from "./address.ts";
import { board, type State, switches } from "./state.ts";
import { clearTrouble, showTrouble, type WayOut } from "./trouble.ts";

/** The reader takes 1 MB of text, and UTF-16 takes two bytes a letter. */
const MAX_FILE_BYTES = 2_000_002;

const KEPT_TEXT = "castling-lab:checked-text";

const field = find<HTMLTextAreaElement>("#text");
const letters = find<HTMLSelectElement>('[name="letters"]');
const fileFaults = find("#file-faults").dataset;

/** Rules that the visitor picked hold for the next text too. Those that a text implied do not. */
let pickedRules: string | undefined;
/** The last text, while it is waiting to be mended. */
let refused: string | undefined;
let latest = "";

interface Trial {
  state: State;
  fault?: Pick<CastlingError, "code" | "message">;
  hasPosition: boolean;
}

async function tryOut(state: State): Promise<Trial> {
  const probe = make("castling-board", { ...state, editable: "", lang: document.documentElement.lang });
  let fault: Trial["fault"];
  probe.addEventListener("castling-error", ({ detail }) => {
    fault ??= detail;
  });
  await probe.ready.catch(() => {});
  // The board explains an illegal castle, which is what the visitor came for.
  return { state, fault: fault?.code === "illegal-castle" ? undefined : fault, hasPosition: probe.position !== null };
}

/** Bare moves that the page's language can read were typed in it. Programs write tags, and English. */
async function ownLetters(text: string): Promise<string | undefined> {
  const { lang } = document.documentElement;
  if (lang === "en" || /\[\w+ "|:\/\//.test(text)) return undefined;
  return (await tryOut({ pgn: text, letters: lang, rules: pickedRules })).fault ? undefined : lang;
}

async function read(text: string): Promise<void> {
  latest = text;
  const ownLink = /^\S*\/check[\w.-]*#(\S+)$/.exec(text.trim());
  if (ownLink) return void location.assign(`#${ownLink[1]}`);
  const given = { pgn: text, letters: letters.value || (await ownLetters(text)) };
  let trial = await tryOut({ ...given, rules: pickedRules });
  if (trial.fault && pickedRules) {
    const unruled = await tryOut(given);
    if (!unruled.fault) trial = unruled;
  }
  if (text !== latest) return;
  const take = async (): Promise<void> => {
    refused = undefined;
    clearTrouble();
    // The address holds one game, so a reload would lose the others of a file.
    save("sessionStorage", KEPT_TEXT, text);
    await load({ ...trial.state, ...switches(), problem: undefined });
    field.blur();
    board.scrollIntoView({ block: board.getBoundingClientRect().top > innerHeight / 4 ? "start" : "nearest" });
  };
  if (!trial.fault) return take();
  refused = text;
  const waysOut: WayOut[] = [];
  if (trial.hasPosition) waysOut.push({ button: "up-to", take });
  else if (text.split("[Event ").length > 2) waysOut.push({ button: "other-games", take });
  showTrouble(trial.fault.message, ...waysOut);
}

async function open(file: File): Promise<void> {
  if (file.size > MAX_FILE_BYTES) return showTrouble(fileFaults.tooLarge ?? "");
  const text = await decodeFile(file).catch(() => undefined);
  if (text === undefined || text.includes("\0")) return showTrouble(fileFaults.unread ?? "");
  field.value = text;
  return read(text);
}

/** Tells whether a refused text is being read again, under the new rules. */
export function pickRules(rules: string | undefined): boolean {
  pickedRules = rules;
  const isWaiting = refused !== undefined && refused === field.value && !find("#trouble").hidden;
  if (isWaiting && rules) read(field.value);
  return isWaiting;
}

find("#paste").addEventListener("submit", (event) => {
  event.preventDefault();
  read(field.value);
});
field.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  read(field.value);
});
letters.addEventListener("change", () => field.value.trim() && read(field.value));
find("#open").addEventListener("click", () => chooseFile().then(open));

// A paste or a drop anywhere on the page is meant for the board.
addEventListener("paste", (event) => {
  const isInField = (event.composedPath()[0] as Element).matches("input, textarea");
  const text = event.clipboardData?.getData("text");
  if (isInField || !text) return;
  field.value = text;
  read(text);
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const [file, text] = [droppedFile(event), event.dataTransfer?.getData("text")];
  event.preventDefault();
  if (file) open(file);
  else if (text) {
    field.value = text;
    read(text);
  }
});
field.value ||= loadKept("sessionStorage", KEPT_TEXT) ?? "";
find("#examples").addEventListener("click", () => {
  field.value = "";
  save("sessionStorage", KEPT_TEXT, undefined);
});
addEventListener("hashchange", () => {
  pickedRules = undefined;
  clearTrouble();
});
