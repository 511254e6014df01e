import type { CourseExports } from "../loader/binding.ts";
import { courseLook } from "./course-look.ts";
import { draw } from "./drawing.ts";
import { starter } from "./start.ts";

export { Language } from "../browser/language.ts";
export const start = starter<CourseExports>(courseLook, { draw });
