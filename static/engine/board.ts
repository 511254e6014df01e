import type { BoardExports } from "../loader/binding.ts";
import { boardLook } from "./board-look.ts";
import { starter } from "./start.ts";

export { Language } from "../browser/language.ts";
export const start = starter<BoardExports>(boardLook);
