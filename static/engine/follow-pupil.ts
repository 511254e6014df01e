import { guardClicks } from "./click-guard.ts";

const seen = new WeakMap<ShadowRoot, { turn: string; verdict: string; clue: string }>();
const MARGIN_PX = 6;

/** Moves focus to a page that the pupil has turned to, and brings a new verdict or clue into sight. Never on loading. */
export function followPupil(root: ShadowRoot): void {
  const opening = root.querySelector<HTMLElement>("[data-turn]");
  const buttons = root.querySelector<HTMLElement>("[data-reveal]");
  const now = {
    turn: opening?.dataset.turn ?? "",
    verdict: buttons?.dataset.reveal ?? "0",
    clue: root.querySelector(".clues")?.textContent ?? "",
  };
  const before = seen.get(root) ?? now;
  seen.set(root, now);
  const hasTurned = now.turn !== before.turn && Number(now.turn) > 0;
  const hasNews = now.verdict !== before.verdict || now.clue !== before.clue;
  if (hasTurned) {
    opening?.focus({ preventScroll: true });
    root.querySelector(".brief")?.scrollIntoView({ block: "nearest" });
    showWholeBoard(root);
  } else if (buttons && hasNews && now.verdict !== "0") {
    // A new node has the way on, and the focus must not be lost with the old one.
    if (!root.activeElement) buttons.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
    showVerdict(root, buttons);
  }
  if (opening) guardClicks(root, hasTurned);
}

/** As far as the question stays in sight. */
function showWholeBoard(root: ShadowRoot): void {
  const [prompt, last] = [
    root.querySelector(".prompt"),
    root.querySelector(".options") ?? root.querySelector(".frame"),
  ];
  if (!prompt || !last || !root.querySelector(".frame")) return;
  const hidden = last.getBoundingClientRect().bottom + MARGIN_PX - innerHeight;
  scrollDown(Math.min(hidden, prompt.getBoundingClientRect().top - stickyTop(root) - MARGIN_PX));
}

/** The board sticks to the top of a phone's screen, so a long explanation must not start underneath it. */
function showVerdict(root: ShadowRoot, buttons: HTMLElement): void {
  const [stage = new DOMRect(), status] = [".stage", ".status"].map((part) =>
    root.querySelector(part)?.getBoundingClientRect(),
  );
  if (!status) return;
  const words = root.querySelector(".note")?.getBoundingClientRect() ?? status;
  const isBeside = buttons.getBoundingClientRect().left >= status.right;
  const hidden = words.bottom + MARGIN_PX + (isBeside ? 0 : buttons.offsetHeight + MARGIN_PX) - innerHeight;
  const isBelowBoard = status.left < stage.right && stage.left < status.right;
  // Answers that may still be chosen stay in sight too, and so does the way through a proof.
  const first = root.querySelector('.options:has([aria-disabled="false"]), .clues')?.getBoundingClientRect() ?? status;
  scrollDown(Math.min(hidden, first.top - stickyTop(root) - (isBelowBoard ? stage.height : 0)));
}

function stickyTop(root: ShadowRoot): number {
  const stage = root.querySelector(".stage");
  return (stage && Number.parseFloat(getComputedStyle(stage).top)) || 0;
}

function scrollDown(top: number): void {
  if (top > 0) scrollBy({ top, behavior: "instant" });
}
