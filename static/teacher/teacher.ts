import { find } from "../common/find.ts";
import { alertOf } from "../common/make.ts";
import { teacherEngine } from "../sets/teacher-engine.ts";

async function start(): Promise<void> {
  const engine = await teacherEngine();
  engine.showTeacherPage(find("main"), engine.language);
  // The section that the address names was not there when the browser looked for it.
  setTimeout(() => document.getElementById(location.hash.slice(1))?.scrollIntoView());
}

start().catch((error: unknown) => find("main").replaceChildren(alertOf(error)));
