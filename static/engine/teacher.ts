import type { Language } from "../browser/language.ts";
import type { CourseExports, Engine, Mountable } from "../loader/binding.ts";
import type { Lms } from "../sets/lms.ts";
import { draw } from "./drawing.ts";
import { starter } from "./start.ts";
import { teacherLook } from "./teacher-look.ts";

/** src/elements/classroom.rs. */
interface TeacherExports extends CourseExports {
  showTeacherPage(root: Element, language: Language): void;
  PlayerElement: {
    linked(language: Language, packed: string): Mountable;
    offline(language: Language, file: string, mayPresent: boolean): Mountable;
    packaged(language: Language, file: string, lms: Lms | undefined): Mountable;
  };
}

export type TeacherEngine = Engine<TeacherExports>;

export { Language } from "../browser/language.ts";
export const start = starter<TeacherExports>(teacherLook, { draw });
