// Which turn of its model a press was meant for. The second half of a double click belongs to the turn of the first,
// and so does the click that follows a tap, whatever has come under the finger by then.

/** A mouse has the system's own count of clicks. A finger has none. */
const DOUBLE_TAP_MS = 500;
const FINGER_PX = 24;

interface Presses {
  /** `undefined` unless a press is being handled. */
  turn(): number | undefined;
  /** Scrolls the button that was last clicked back under the pointer, whatever has grown or shrunk above it. */
  keepInPlace(): void;
  stop(): void;
}

export function watchPresses(view: HTMLElement, turnNow: () => number): Presses {
  const listeners = new AbortController();
  let first: { tap?: MouseEvent; turn: number } | undefined;
  let [isMouse, handled]: [boolean, Event | undefined] = [true, undefined];
  let clicked: { button: Element; top: number; turn: number } | undefined;
  const on = <Type extends keyof HTMLElementEventMap>(type: Type, handle: (event: HTMLElementEventMap[Type]) => void) =>
    view.addEventListener(type, handle, { capture: true, signal: listeners.signal });

  on("pointerdown", (down) => {
    isMouse = down.pointerType === "mouse";
    const { timeStamp = -Infinity, clientX = 0, clientY = 0 } = first?.tap ?? {};
    const isNear = Math.hypot(down.clientX - clientX, down.clientY - clientY) < FINGER_PX;
    if (!isMouse && !(isNear && down.timeStamp - timeStamp < DOUBLE_TAP_MS)) first = { tap: down, turn: turnNow() };
  });
  on("mousedown", (down) => {
    if (isMouse && (down.detail % 2 || !down.detail)) first = { turn: turnNow() };
    // The focus stays where the first half put it.
    if (first?.turn !== turnNow()) down.preventDefault();
  });
  // The loader's own event, which it sends while it handles the pointer's.
  on("castling-lab:gesture" as "click", (gesture) => {
    view.style.minBlockSize = "";
    handled = (gesture as { isPressed?: boolean }).isPressed ? gesture : undefined;
  });
  on("click", (click) => {
    handled = click.detail > 0 ? click : undefined;
    const button = (click.composedPath()[0] as Element).closest("button");
    clicked = button ? { button, top: button.getBoundingClientRect().top, turn: turnNow() } : undefined;
    // At the end of a page, a view that shrank would pull the page down with it.
    view.style.minBlockSize = button ? `${view.offsetHeight}px` : "";
  });

  return {
    turn: () => (handled?.eventPhase ? first?.turn : undefined),
    keepInPlace() {
      if (clicked?.button.isConnected && clicked.turn === turnNow()) {
        const top = clicked.button.getBoundingClientRect().top - clicked.top;
        view.ownerDocument.defaultView?.scrollBy({ top, behavior: "instant" });
      } else if (clicked) view.style.minBlockSize = "";
      clicked = undefined;
    },
    stop: () => listeners.abort(),
  };
}
