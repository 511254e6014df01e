// A translator or another extension swaps text nodes for its own. Yew would go on writing to the old ones, unseen.

const tampered = new WeakMap<ShadowRoot, boolean>();

const isText = (node?: Node): boolean => node?.nodeType === Node.TEXT_NODE;

/** Yew only inserts and removes, makes no `<font>`, and wraps no text in an element. */
function areForeign(records: MutationRecord[]): boolean {
  const lost = records.flatMap(({ removedNodes: [node] }) => (isText(node) && node?.textContent) || []);
  return records.some(
    ({ addedNodes: [added], removedNodes: [removed] }) =>
      added &&
      (added.nodeName === "FONT" || isText(removed) || (!isText(added) && lost.includes(added.textContent ?? ""))),
  );
}

/** Since the last call. */
export function wasTamperedWith(root: ShadowRoot): boolean {
  const was = tampered.get(root);
  const note = (records: MutationRecord[]): unknown => areForeign(records) && tampered.set(root, true);
  if (was === undefined) new MutationObserver(note).observe(root, { subtree: true, childList: true });
  tampered.set(root, false);
  return !!was;
}
