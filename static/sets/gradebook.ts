// What an LMS is told: status, score, answers, and where to resume.

import { overrideStore } from "../engine/stores.ts";
import { connect } from "./lms.ts";
import type { Standing } from "./player.ts";
import { suspendStore } from "./suspend-data.ts";

const ABSENT =
  "No learning platform was found, so your result will not reach your teacher by itself. You can still do everything here, and hand in the result code.";
const FAILING = "The learning platform is not saving your work. Carry on, and hand in the result code to be safe.";

function timespan(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, "0"))
    .join(":");
}

/** Call it before any widget is made, since it replaces their storage. `warn` gets "" when all is well. */
export function openGradebook(ownPassMark: number, warn: (message: string) => void): (standing: Standing) => void {
  const lms = connect();
  if (!lms) {
    warn(ABSENT);
    return () => {};
  }
  const store = suspendStore(lms.get("cmi.suspend_data"), (text) => lms.set("cmi.suspend_data", text));
  overrideStore(store);
  const passMark = Number.parseFloat(lms.get("cmi.student_data.mastery_score") || String(ownPassMark));
  let status = lms.get("cmi.core.lesson_status");
  let best = Number.parseFloat(lms.get("cmi.core.score.raw")) || 0;
  let answers = Number.parseInt(lms.get("cmi.interactions._count"), 10) || 0;
  lms.set("cmi.core.exit", "suspend");

  // Captured, so that the answer is in before the player's report commits it.
  addEventListener(
    "castling-lab:response",
    (event) => {
      const { topic, index, answer, correct } = event.detail;
      const set = (name: string, value: string): boolean => lms.set(`cmi.interactions.${answers}.${name}`, value);
      // Interactions are optional in SCORM 1.2, so a refusal is no failure.
      if (!set("id", `${(event.target as Element).id}_${index + 1}_${topic}`)) return;
      set("type", "fill-in");
      set("student_response", answer.slice(0, 255));
      set("result", correct ? "correct" : "wrong");
      answers++;
    },
    true,
  );
  addEventListener("pagehide", () => {
    lms.set("cmi.core.session_time", timespan(performance.now()));
    lms.commit();
    lms.finish();
  });

  return ({ isFinished, score }) => {
    const values: Record<string, string> = {};
    if (score !== undefined) {
      best = Math.max(best, score);
      Object.assign(values, { "score.min": "0", "score.max": "100", "score.raw": String(best) });
    }
    const outcome = score === undefined ? "completed" : best >= passMark ? "passed" : "failed";
    if (status !== "passed") status = isFinished ? outcome : status === "completed" ? status : "incomplete";
    values.lesson_status = status;
    const results = Object.entries(values).map(([name, value]) => lms.set(`cmi.core.${name}`, value));
    warn([...results, lms.commit()].every(Boolean) ? "" : FAILING);
  };
}
