type Made<Tag> = Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : HTMLElement;

/** Builds a node. Strings become text, never markup. */
export function make<Tag extends string>(
  tag: Tag,
  attributes: Record<string, string | undefined> = {},
  ...children: (Node | string)[]
): Made<Tag> {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) if (value !== undefined) element.setAttribute(name, value);
  element.append(...children);
  return element as Made<Tag>;
}

export function alertOf(error: unknown): HTMLElement {
  return make("p", { role: "alert", class: "alert" }, error instanceof Error ? error.message : String(error));
}
