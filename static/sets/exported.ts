// The script of an offline file and of a SCORM package. static/teacher/exporting.ts writes the page around it.

import { find } from "../common/find.ts";
import { alertOf } from "../common/make.ts";
import { sheetOf } from "../loader/dom.ts";
import { openGradebook } from "./gradebook.ts";
import styles from "./player.css";
import { player } from "./player.ts";
import type { TeachingSet } from "./set.ts";

export interface Export {
  set: TeachingSet;
  /** Out of 100. Only a SCORM package has one. */
  passMark?: number;
}

document.adoptedStyleSheets = [sheetOf(styles)];
const { set, passMark }: Export = JSON.parse(find("#export").textContent ?? "");
const warnings = find("#warnings");

function warn(message: string): void {
  if (warnings.textContent !== message) warnings.replaceChildren(message && alertOf(message));
}

warnings.after(player(set, passMark === undefined ? { mayPresent: true } : { report: openGradebook(passMark, warn) }));
