import { afterRender as chores } from "./after-render.ts";
import { watchCaption } from "./caption.ts";
import extras from "./extras.svg";
import { watchPalette } from "./palette.ts";
import marks from "./symbols.svg";

export { default as styles } from "../styles/for-board.css";
export const symbols = marks + extras;

const watched = new WeakSet<ShadowRoot>();

export function afterRender(root: ShadowRoot): void {
  chores(root);
  if (!watched.has(root)) watchPalette(root);
  watched.add(root);
  watchCaption(root);
}
