import { welcomeBack } from "./welcome-back.ts";

/** Links to the sections that have pages of their own keep working. */
const MOVED: Record<string, [page: string, fragment: string]> = {
  "#course": ["learn", ""],
  "#quiz": ["learn", "#quiz"],
  "#centuries": ["history", ""],
};

function followMove(): void {
  const [page, fragment] = MOVED[location.hash] ?? [];
  // The navigation has the page's address in this language.
  const link = page && document.querySelector<HTMLAnchorElement>(`nav a[href^="${page}."]`);
  if (link) location.replace(link.href + fragment);
}

addEventListener("hashchange", followMove);
followMove();
addEventListener("pageshow", welcomeBack);
welcomeBack();
