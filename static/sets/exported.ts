// The script of an offline file, of a SCORM package, and of a set's link in a sandboxed frame.
// crates/models/src/classroom/sharing/package.rs writes the page around it.

import { find } from "../common/find.ts";
import { sheetOf } from "../loader/view/dom.ts";
import { languageOf, markLanguage } from "../loader/words.ts";
import styles from "./player.css";
import { playerElement } from "./player.ts";

const { textContent, dataset } = find("#set");

document.adoptedStyleSheets = [sheetOf(styles)];
markLanguage(document.documentElement, languageOf(document.documentElement));
find("main").append(playerElement(textContent, dataset.use ?? ""));
