// What embed.html loads for a link that holds a whole set.

import { playerElement } from "./player.ts";
import { teacherEngine } from "./teacher-engine.ts";

export async function linkedSet(packed: string): Promise<HTMLElement> {
  const engine = await teacherEngine();
  return playerElement(() => engine.PlayerElement.linked(engine.language, packed));
}
