import type { Look } from "../loader/binding.ts";
import { sheetOf } from "../loader/dom.ts";
import { boardLook } from "./board-look.ts";
import { followPupil } from "./follow-pupil.ts";
import study from "./study.css";

export const courseLook: Look = {
  sheets: [...boardLook.sheets, sheetOf(study)],
  symbols: boardLook.symbols,
  afterRender(root) {
    boardLook.afterRender(root);
    followPupil(root);
  },
};
