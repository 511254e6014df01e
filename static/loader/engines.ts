import boardLocales from "build:locales/board";
import courseLocales from "build:locales/course";
import extrasLocales from "build:locales/extras";
import { engine } from "./engine-start.ts";

// Bundlers find the assets only if the addresses are written out like this.

export const boardEngine = engine(
  () => import("../engine/board.ts"),
  () => fetch(new URL("./castling-lab.board.wasm", import.meta.url)),
  boardLocales,
);

export const extrasEngine = engine(
  () => import("../engine/extras.ts"),
  () => fetch(new URL("./castling-lab.extras.wasm", import.meta.url)),
  extrasLocales,
);

export const courseEngine = engine(
  () => import("../engine/course.ts"),
  () => fetch(new URL("./castling-lab.course.wasm", import.meta.url)),
  courseLocales,
);
