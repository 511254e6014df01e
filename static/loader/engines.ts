import boardWasm from "build:file/board.wasm";
import courseWasm from "build:file/course.wasm";
import extrasWasm from "build:file/extras.wasm";
import boardLocales from "build:locales/board";
import courseLocales from "build:locales/course";
import extrasLocales from "build:locales/extras";
import { engine, readWasm } from "./engine-start.ts";

export const boardEngine = engine(
  () => import("../engine/board.ts"),
  (cache) => readWasm(boardWasm(), cache),
  boardLocales,
);

export const extrasEngine = engine(
  () => import("../engine/extras.ts"),
  (cache) => readWasm(extrasWasm(), cache),
  extrasLocales,
);

export const courseEngine = engine(
  () => import("../engine/course.ts"),
  (cache) => readWasm(courseWasm(), cache),
  courseLocales,
);
