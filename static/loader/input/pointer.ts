// Mouse, pen and touch, as gestures. It lives in the loader so that a drag may begin before the wasm has come.

const DRAG_THRESHOLD_PX = 4;

/** A square, counted from the top left of the board as it is seen. It may lie off the board. */
interface Place {
  column: number;
  row: number;
}

export interface Gesture {
  kind: "tap" | "lift" | "drop" | "both" | "bring" | "cancel";
  from: Place;
  to?: Place;
  /** By a pointer, and not by a screen reader. */
  isPressed?: boolean;
}

/** To src/board/chessboard.rs. */
export function sendGesture(root: ParentNode, gesture: Gesture): void {
  const event = new Event("castling-lab:gesture", { composed: true });
  root.querySelector(".frame")?.dispatchEvent(Object.assign(event, gesture));
}

/** Where a pointer is: in squares from the top left of the board, and on which. */
type Locator = (event: MouseEvent) => { x: number; y: number; place: Place };

/** Good until the page is scaled, scrolled or shifted. */
export function measure(root: ShadowRoot): Locator {
  const board = root.querySelector(".frame>.board");
  const { left, top, width, height } = board?.getBoundingClientRect() ?? new DOMRect();
  const [files = 8, ranks = 8] = board?.className.match(/\d+/g)?.map(Number) ?? [];
  return ({ clientX, clientY }) => {
    const x = ((clientX - left) / width) * files;
    const y = ((clientY - top) / height) * ranks;
    const isOnBoard = x >= 0 && x < files && y >= 0 && y < ranks;
    return { x, y, place: isOnBoard ? { column: Math.floor(x), row: Math.floor(y) } : { column: -1, row: -1 } };
  };
}

function isSame(one: Place, other: Place): boolean {
  return one.column === other.column && one.row === other.row;
}

function movableOn(root: ShadowRoot, { column, row }: Place): SVGElement | null {
  const piece = root.querySelector<SVGElement>(`.frame [part=piece].x${column}.y${row}:not(.pending)`);
  // A still diagram has no grid.
  const grip = root.querySelector(".grid")?.children[row]?.children[column] ?? piece;
  return grip?.matches(".movable") ? piece : null;
}

function isOnBoard(event: Event): boolean {
  return !!(event.target as Element).closest?.(".frame>.board");
}

/** VoiceOver on iOS sends a pointer of no size or weight before its click, and not always at the right place. */
function isMadeUp({ width, height, pressure, pointerType }: PointerEvent): boolean {
  return width < 1 && height < 1 && pressure === 0 && pointerType !== "pen";
}

function windowOf({ target }: Event): Window {
  return (target as Element | null)?.ownerDocument.defaultView ?? window;
}

type Sequel = "pointermove" | "pointerup" | "pointercancel";

/** Adds listeners for what one pointer does next, anywhere in the window. */
export function listenerFor(
  down: PointerEvent,
  signal: AbortSignal,
): (type: Sequel, handle: (event: PointerEvent) => void) => void {
  const view = windowOf(down);
  return (type, handle) =>
    view.addEventListener(type, (event) => event.pointerId === down.pointerId && handle(event), {
      capture: true,
      signal,
    });
}

export function watchPointer(root: ShadowRoot, send: (gesture: Gesture) => void): void {
  /** Tells the gesture in progress of another pointer on the board. */
  let interrupt: ((down: PointerEvent) => void) | undefined;
  let awaitsClick = false;

  const follow = (down: PointerEvent): void => {
    const from = measure(root)(down).place;
    const listeners = new AbortController();
    const mayDrag = getComputedStyle(down.target as Element).touchAction === "none" || movableOn(root, from);
    let isDragging = false;
    let secondFinger: Place | undefined;
    let held: SVGElement | null = null;
    // Measuring forces a layout, so the piece in hand keeps one measure until the page scrolls. A drop takes a fresh one.
    let locate: Locator | undefined;

    const finish = (kind?: Gesture["kind"], to?: Place): void => {
      listeners.abort();
      interrupt = undefined;
      held?.removeAttribute("style");
      if (kind) send({ kind, from, to, isPressed: true });
    };
    const cancel = (): void => (isDragging ? finish("cancel") : finish());
    const on = listenerFor(down, listeners.signal);

    on("pointermove", (event) => {
      if (!isDragging) {
        if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < DRAG_THRESHOLD_PX) return;
        // A finger that starts anywhere else is about to scroll the page.
        if (event.pointerType !== "mouse" && !mayDrag) return;
        isDragging = true;
        send({ kind: "lift", from, isPressed: true });
      }
      // The node changes when the live board replaces the still one.
      if (!held?.isConnected) {
        held = movableOn(root, from);
        if (held) held.style.cssText = "z-index:3;animation:none;scale:1.1";
      }
      locate ??= measure(root);
      const { x, y } = locate(event);
      // Whole numbers are quicker to write and to parse, and a hundredth of a square is fine enough.
      if (held) held.style.translate = `${Math.round(x * 100) - 50}% ${Math.round(y * 100) - 50}%`;
    });
    on("pointerup", (event) => {
      const to = measure(root)(event).place;
      if (secondFinger !== undefined) finish("both", secondFinger);
      else if (isDragging) finish("drop", to);
      else if (isSame(to, from)) finish("tap");
      else if (movableOn(root, from)) {
        // A flick too quick for any move event is still a drag.
        send({ kind: "lift", from, isPressed: true });
        finish("drop", to);
      } else finish();
    });
    on("pointercancel", cancel);
    const [view, anywhere] = [windowOf(down), { capture: true, signal: listeners.signal }];
    view.addEventListener("keydown", (event) => event.key === "Escape" && cancel(), anywhere);
    view.addEventListener("scroll", () => (locate = undefined), anywhere);
    interrupt = (other) => {
      const { place } = measure(root)(other);
      if (!other.isPrimary && !isSame(place, from) && movableOn(root, from) && movableOn(root, place))
        secondFinger = place;
      else cancel();
    };
  };

  // iOS sends touches only to where a listening node has a box, and a shadow root has none.
  root.host.addEventListener("pointerdown", () => {});
  root.addEventListener("pointerdown", (pressed) => {
    // In another document, no event or node is an instance of this window's classes.
    const event = pressed as PointerEvent;
    if (!isOnBoard(event)) return;
    awaitsClick = isMadeUp(event);
    if (awaitsClick) return;
    interrupt?.(event);
    if (event.button === 0 && event.isPrimary) follow(event);
  });
  // Screen readers and voice control click with no pointer.
  root.addEventListener("click", (event) => {
    const cell = event.target as Element;
    const hadPointer = (event as MouseEvent).detail !== 0 && !awaitsClick;
    if (hadPointer || !cell.matches?.("[data-square]")) return;
    const indexOf = (node: Element): number => [...(node.parentElement?.children ?? [])].indexOf(node);
    send({ kind: "tap", from: { column: indexOf(cell), row: indexOf(cell.parentElement as Element) } });
  });
}
