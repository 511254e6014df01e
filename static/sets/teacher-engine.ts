import type { TeacherEngine } from "../engine/teacher.ts";
import { courseEngine } from "../loader/engines.ts";
import { languageOf } from "../loader/words.ts";

/** The bundles that hold this file are built with the teacher's engine as their only one. */
export function teacherEngine(): Promise<TeacherEngine> {
  return courseEngine(languageOf(document.documentElement)) as Promise<TeacherEngine>;
}
