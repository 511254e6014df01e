// A browser's translator swaps text nodes for its own, and Yew would go on writing to the old ones, unseen. So
// whatever was changed in a view while no wasm ran is put back before the view is next drawn. The translator then
// starts again.

let observer: MutationObserver | undefined;
const changes = new WeakMap<Node, MutationRecord[]>();

/** The outermost view that a node is in. */
function viewOf(node: Node | null | undefined, found?: Node): Node | undefined {
  return node ? viewOf(node.parentNode ?? (node as ShadowRoot).host, changes.has(node) ? node : found) : found;
}

export function watchForeignChanges(view: Node): void {
  observer ??= new MutationObserver((records) => {
    for (const record of records) changes.get(viewOf(record.target) as Node)?.push(record);
  });
  changes.set(view, []);
  observer.observe(view, { subtree: true, childList: true });
  // A click may change what only the view knows of.
  view.addEventListener("click", undoAtClick, true);
  view.addEventListener("castling-lab:attached", watchInner);
}

/** An observer sees nothing of the shadow trees inside its own. */
function watchInner(event: Event): void {
  observer?.observe((event as CustomEvent<Node>).detail, { subtree: true, childList: true });
}

function undoAtClick(click: Event): void {
  const path = click.composedPath() as HTMLElement[];
  undoForeignChanges(click.currentTarget as Node);
  if (path[0]?.isConnected) return;
  // The click was on one of the translator's nodes.
  click.stopPropagation();
  click.preventDefault();
  path.find((node) => node.isConnected)?.dispatchEvent(new MouseEvent("click", click));
}

export function ignoreOwnChanges(): void {
  observer?.takeRecords();
}

export function undoForeignChanges(view: Node): void {
  for (const { target, addedNodes, removedNodes, nextSibling } of changes.get(view)?.splice(0).reverse() ?? []) {
    for (const added of addedNodes) if (added.parentNode === target) target.removeChild(added);
    const next = nextSibling?.parentNode === target ? nextSibling : null;
    for (const removed of removedNodes) target.insertBefore(removed, next);
  }
  ignoreOwnChanges();
}
