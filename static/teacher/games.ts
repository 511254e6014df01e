import { find } from "../common/find.ts";
import type { TeacherEngine } from "../engine/teacher.ts";
import { answer } from "../loader/values.ts";
import type { ToolElement } from "../sets/tool-element.ts";
import type { Choices } from "./choices.ts";
import { reporting } from "./controls.ts";

const TYPING_PAUSE_MS = 300;

/** Returns the way to show a file's games. Pasted text takes the same way. */
export function gameOpener(engine: TeacherEngine, choices: Choices): (text: Promise<string> | string) => Promise<void> {
  const [review, menu] = [find<ToolElement>("#review"), find<HTMLSelectElement>("#games")];
  const pasted = find<HTMLTextAreaElement>("#pasted");
  const rules = find<HTMLSelectElement>("#game-rules");
  for (const { id, name } of choices.rules) rules.add(new Option(name, id));
  let games: { title: string; text: string }[] = [];
  let typing: number | undefined;

  const showChosen = (): Promise<void> => {
    review.hidden = false;
    return review.load({ pgn: games[menu.selectedIndex]?.text, rules: rules.value || undefined });
  };
  const open = (text: Promise<string> | string): Promise<void> =>
    reporting(find("#game-alerts"), async () => {
      clearTimeout(typing);
      try {
        const whole = await text;
        games = answer(() => engine.splitGames(whole));
      } catch (error) {
        // The game before would pass for the one that was asked for.
        games = [];
        review.hidden = find("#games-label").hidden = true;
        throw error;
      }
      menu.replaceChildren();
      for (const [index, { title }] of games.entries()) menu.add(new Option(`${index + 1}. ${title}`));
      find("#games-label").hidden = games.length < 2;
      await showChosen();
    });

  menu.addEventListener("change", showChosen);
  rules.addEventListener("change", () => games.length && showChosen());
  pasted.addEventListener("input", () => {
    clearTimeout(typing);
    typing = window.setTimeout(() => pasted.value.trim() && open(pasted.value), TYPING_PAUSE_MS);
  });
  return open;
}
