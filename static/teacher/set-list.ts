import { find } from "../common/find.ts";
import { button, make } from "../common/make.ts";
import { type Item, setOf } from "../sets/set.ts";
import { type Choices, describe } from "./choices.ts";
import type { Keeper } from "./keeper.ts";

/** A set may have 200 diagrams, so each is drawn only when it comes into sight. */
const inSight = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (!isIntersecting || target.firstChild) continue;
    target.append(make("castling-tool", { kind: "thumbnail", set: target.getAttribute("data-set") ?? "" }));
  }
});

function thumbnail(item: Item): HTMLElement[] {
  if (item.kind !== "position") return [];
  const frame = make("span", { class: "thumbnail", "data-set": JSON.stringify(setOf("", [item])), inert: "" });
  inSight.observe(frame);
  return [frame];
}

export function showSet(keeper: Keeper, choices: Choices, edit: (index: number) => void): void {
  const [list, title, undo] = [find("#items"), find<HTMLInputElement>("#title"), find("#undo")];

  /** The list is drawn anew, so the focus must be handed on. */
  const rearrange = (items: Item[], said: string, focused: string): void => {
    keeper.change({ ...keeper.set, items }, said);
    (list.querySelector<HTMLElement>(focused) ?? undo).focus();
  };
  const row = (item: Item, index: number, items: Item[]): HTMLElement => {
    const others = items.filter((_, other) => other !== index);
    const mover = (way: "up" | "down", sign: string, to: number): HTMLElement => {
      const moved = [...others.slice(0, to), item, ...others.slice(to)];
      const move = (): unknown =>
        items[to] && rearrange(moved, `Moved to place ${to + 1}.`, `li:nth-child(${to + 1}) .${way}`);
      return button(sign, move, {
        class: way,
        "aria-label": `Move item ${index + 1} ${way}`,
        "aria-disabled": String(!items[to]),
      });
    };
    const [kind, detail] = describe(item, choices);
    const opener = button("", () => edit(index), { class: "opener", title: "Edit" });
    opener.append(
      ...thumbnail(item),
      make("span", { class: "spoken" }, "Edit "),
      make("b", {}, `${index + 1}. ${kind} `),
      make("span", { dir: "auto" }, detail),
    );
    const remove = (): void => rearrange(others, `Removed item ${index + 1}.`, `li:nth-child(${index + 1}) .opener`);
    const remover = button("×", remove, { "aria-label": `Remove item ${index + 1}` });
    return make("li", {}, opener, mover("up", "↑", index - 1), mover("down", "↓", index + 1), remover);
  };

  let drawn: Item[] = [];
  keeper.watch(() => {
    const { items } = keeper.set;
    if (items !== drawn) {
      const [hasGrown, scrolled] = [drawn.length > 0 && items.length > drawn.length, list.scrollTop];
      inSight.disconnect();
      list.replaceChildren(...items.map(row));
      list.scrollTop = hasGrown ? list.scrollHeight : scrolled;
      drawn = items;
    }
    if (title.value !== keeper.set.title) title.value = keeper.set.title;
    find("#item-count").textContent = items.length > 1 ? `${items.length} items` : "";
    find("#empty").hidden = items.length > 0;
    if (find("#said").textContent !== keeper.said) find("#said").textContent = keeper.said;
    undo.hidden = !keeper.canUndo;
  });
  title.addEventListener("input", () => keeper.rename(title.value));
  undo.addEventListener("click", () => {
    keeper.undo();
    if (undo.hidden) title.focus();
  });
}
