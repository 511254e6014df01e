import { listenerFor, measure, sendGesture } from "../loader/input/pointer.ts";

const DRAG_THRESHOLD_PX = 6;

/** Lets a man be dragged from the editor's palette: the drag chooses it, and the drop puts it down. */
export function watchPalette(root: ShadowRoot): void {
  root.addEventListener("pointerdown", (pressed) => {
    const down = pressed as PointerEvent;
    const man = (down.target as Element).closest(".palette button")?.querySelector(".man");
    if (!man || down.button !== 0) return;
    const carried = man.cloneNode(true) as SVGElement;
    carried.classList.add("carried");
    const listeners = new AbortController();
    const on = listenerFor(down, listeners.signal);
    const finish = (): void => {
      listeners.abort();
      carried.remove();
    };

    on("pointermove", ({ clientX, clientY }) => {
      if (!carried.isConnected && Math.hypot(clientX - down.clientX, clientY - down.clientY) < DRAG_THRESHOLD_PX)
        return;
      if (!carried.isConnected) {
        root.append(carried);
        man.parentElement?.click();
      }
      const { left, top } = root.host.getBoundingClientRect();
      carried.style.cssText = `left:${clientX - left}px;top:${clientY - top}px`;
    });
    on("pointerup", (event) => {
      if (carried.isConnected) sendGesture(root, { kind: "bring", from: measure(root)(event).place });
      finish();
    });
    on("pointercancel", finish);
  });
}
