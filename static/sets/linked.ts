// What embed.html loads for a link that holds a whole set.

import { answer } from "../loader/values.ts";
import { player } from "./player.ts";
import { teacherEngine } from "./tool-element.ts";

export async function linkedSet(packed: string): Promise<HTMLElement> {
  const engine = await teacherEngine();
  return player(answer(() => engine.unpackSet(packed)));
}
