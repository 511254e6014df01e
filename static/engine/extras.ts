import type { ExtrasExports } from "../loader/binding.ts";
import { draw } from "./drawing.ts";
import { extrasLook } from "./extras-look.ts";
import { starter } from "./start.ts";

export { Language } from "../browser/language.ts";
export const start = starter<ExtrasExports>(extrasLook, { draw });
