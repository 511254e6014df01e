// A tap's click lands on whatever is under the finger by then, and so does the second half of a double click.

/** A change within this time of a release is the answer to it. */
const ANSWER_TIME_MS = 400;
/** On a slow device the second click waits for the new page. */
const SLOWEST_TURN_MS = 3000;
const DOUBLE_CLICK_MS = 450;
const FINGER_PX = 64;

interface Release {
  time: number;
  x: number;
  y: number;
  control: Element | undefined;
  label: string | undefined;
}

const releases = new WeakMap<ShadowRoot, Release | undefined>();

function look(root: ShadowRoot, x: number, y: number): Release {
  const control = root.elementFromPoint(x, y)?.closest("button, a, input, summary, [role=gridcell]") ?? undefined;
  return { time: performance.now(), x, y, control, label: control?.textContent };
}

/** Call it after each render. If something else is now where the pointer was let go, that spot is covered a moment. */
export function guardClicks(root: ShadowRoot, isNewPage = false): void {
  if (!releases.has(root)) {
    const remember = ({ clientX, clientY }: PointerEvent): void =>
      void releases.set(root, look(root, clientX, clientY));
    // On the window, and before the board's own listener there, which answers at once.
    const follow = (): void =>
      root.ownerDocument.defaultView?.addEventListener("pointerup", remember, { capture: true, once: true });
    root.addEventListener("pointerdown", follow, true);
    dropStraySecondClicks(root);
    releases.set(root, undefined);
  }
  const before = releases.get(root);
  if (!before || performance.now() - before.time > (isNewPage ? SLOWEST_TURN_MS : ANSWER_TIME_MS)) return;
  const now = look(root, before.x, before.y);
  if (!isNewPage && now.control === before.control && now.label === before.label) return;
  releases.set(root, undefined);
  cover(root, before);
}

/** On a busy device the second click can come before the cover is up, or after it has gone. */
function dropStraySecondClicks(root: ShadowRoot): void {
  let last: { button: Element | null; label: string | undefined } | undefined;
  const check = (event: Event): void => {
    const button = (event.target as Element).closest("button");
    const isOther = button !== last?.button || button?.textContent !== last.label;
    if (button && isOther && (event as MouseEvent).detail === 2) event.stopPropagation();
    last = { button, label: button?.textContent };
  };
  root.addEventListener("click", check, true);
}

function cover(parent: ParentNode, { x, y }: Release): void {
  const shield = parent.appendChild(document.createElement("div"));
  shield.style.cssText = `position:fixed;inset:0 auto auto 0;z-index:9;width:${FINGER_PX}px;height:${FINGER_PX}px;touch-action:manipulation`;
  // A container, or a host's transform, moves the origin of what is fixed.
  const { left, top } = shield.getBoundingClientRect();
  shield.style.translate = `${x - left - FINGER_PX / 2}px ${y - top - FINGER_PX / 2}px`;
  // The focus stays where it has just been put.
  shield.addEventListener("mousedown", (event) => event.preventDefault());
  setTimeout(() => shield.remove(), DOUBLE_CLICK_MS);
}
