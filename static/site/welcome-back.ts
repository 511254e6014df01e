// The home page has no wasm that knows a pupil, so it reads the dates in the record itself. See docs/formats.md.

import { find } from "../common/find.ts";
import { today } from "../common/today.ts";

interface PupilRecord {
  ideas?: { day: number; due: number }[];
}

/** The tab's pupil, or else the device's. */
function records(): PupilRecord[] {
  try {
    const chosen = sessionStorage["castling-lab:pupil-in:course"]?.match(/\d+$/)?.[0] ?? "\\d+";
    const keys = Object.keys(localStorage).filter((key) => key.match(`^castling-lab:pupil:${chosen}$`));
    const hasOldProgress = Object.keys(localStorage).some((key) => /^castling-lab:(lesson|quiz):/.test(key));
    if (!keys.length && hasOldProgress) return [{}];
    return keys.map((key) => JSON.parse(localStorage[key].replace("v1;", "")));
  } catch {
    return [];
  }
}

export function welcomeBack(): void {
  const [known, link] = [records(), find(".start.second")];
  const ideas = known.length === 1 ? (known[0]?.ideas ?? []) : [];
  const count = ideas.filter(({ day, due }) => due <= today() || today() < day).length;
  if (!known.length) return;
  link.textContent = (count ? link.dataset.due?.replace("#", String(count)) : link.dataset.again) ?? "";
  link.setAttribute("href", link.getAttribute("href")?.replace(/#.*/, count ? "#review" : "#course") ?? "");
}
