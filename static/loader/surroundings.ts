// What the elements on a page watch together: the viewport, `lang`, and each other's faults.

const NEAR_PX = 100;

const present = new Map<Element, () => void>();
const wakers = new WeakMap<Element, () => void>();
let nearViewport: IntersectionObserver | undefined;
let languageChanges: MutationObserver | undefined;
let isFirstOnPage = true;

export function onFaultOrLanguageChange(): void {
  for (const listener of present.values()) listener();
}

/** `listener` is called whenever something may have changed that concerns every element. */
export function enter(element: Element, listener: () => void): void {
  present.set(element, listener);
  languageChanges ??= new MutationObserver(onFaultOrLanguageChange);
  // An observer sees nothing of the shadow trees inside its own.
  for (let node: Element | undefined = element; node?.nodeType; node = (node.getRootNode() as ShadowRoot).host) {
    languageChanges.observe(node.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
  }
}

export function leave(element: Element): void {
  present.delete(element);
  unwatchViewport(element);
}

/** A still diagram has no verdict to print. Yew draws between the two listeners, but may not say so until later. */
const beforePrint = [0, 1].map(() => () => {
  for (const element of present.keys()) wakers.get(element)?.();
});

/** `wake` is called when it nears the viewport, and twice before the page is printed. */
export function watchViewport(element: Element, wake: () => void): void {
  const wakeThoseNear = (entries: IntersectionObserverEntry[]): void => {
    for (const entry of entries) if (entry.isIntersecting) wakers.get(entry.target)?.();
  };
  nearViewport ??= new IntersectionObserver(wakeThoseNear, { rootMargin: `${NEAR_PX}px` });
  for (const listener of beforePrint) addEventListener("beforeprint", listener);
  wakers.set(element, wake);
  nearViewport.observe(element);
}

export function unwatchViewport(element: Element): void {
  nearViewport?.unobserve(element);
}

/** The observer reports only after a paint, by when the wasm could be well on its way. Asking costs a layout. */
export function isFirstAndNear(element: Element): boolean {
  const box = isFirstOnPage ? element.getClientRects()[0] : undefined;
  isFirstOnPage = false;
  return !!box && box.top < innerHeight + NEAR_PX;
}

let turn: Promise<unknown> = Promise.resolve();

/** Runs each task once the one before it has settled. */
export function oneAtATime<T>(task: () => Promise<T>): Promise<T> {
  const done = turn.then(task);
  turn = done.catch(() => {});
  return done;
}
