import type { CourseEngine, Engine } from "./binding.ts";
import { engine } from "./engine-start.ts";

// Bundlers find the assets only if the addresses are written out like this.

export const boardEngine = engine<Engine>(
  () => import("../engine/board.ts"),
  () => fetch(new URL("./castling-lab.board.wasm", import.meta.url)),
);

export const courseEngine = engine<CourseEngine>(
  () => import("../engine/course.ts"),
  () => fetch(new URL("./castling-lab.course.wasm", import.meta.url)),
);
