import { find } from "../common/find.ts";
import { make } from "../common/make.ts";
import { showPage } from "../sets/page-view.ts";
import { pagesOf } from "../sets/pages.ts";
import { savePng, saveSvg } from "../sets/picture.ts";
import { type Item, setOf } from "../sets/set.ts";
import type { ToolElement } from "../sets/tool-element.ts";
import type { Choices } from "./choices.ts";
import { onClick, reporting } from "./controls.ts";
import type { Keeper } from "./keeper.ts";
import { watchPalette } from "./palette.ts";

type Tab = "editor" | "game" | "lesson" | "quiz";

const field = (id: string): HTMLInputElement => find(`#${id}`);
const topicBoxes = (): HTMLInputElement[] => [...find("#topics").querySelectorAll("input")];

/** Where an item is made or changed: four tabs over one form. */
export class Workspace {
  readonly #editor = find<ToolElement>("#editor");
  readonly #review = find<ToolElement>("#review");
  readonly #alerts = find("#add-alerts");
  #tab: Tab = "editor";
  /** The item that is being changed, as JSON, and where it stood. */
  #editing: { index: number; json: string } | undefined;

  constructor(
    private readonly keeper: Keeper,
    { lessons }: Choices,
  ) {
    for (const [rank, part] of [...new Set(lessons.map((lesson) => lesson.part))].entries()) {
      const own = lessons.filter((lesson) => lesson.part === part);
      const checked = rank === 0 ? "" : undefined;
      const boxes = own.map(({ topic, title }) =>
        make("label", { class: "tick" }, make("input", { type: "checkbox", value: topic, checked }), title),
      );
      find("#topics").append(make("fieldset", {}, make("legend", {}, part), ...boxes));
      find("#topic").append(
        make("optgroup", { label: part }, ...own.map(({ topic, title }) => new Option(title, topic))),
      );
    }
    field("seed").value = String(1000 + Math.floor(Math.random() * 9000));

    for (const tab of document.querySelectorAll<HTMLElement>("[data-tab]")) {
      tab.addEventListener("click", () => this.showTab(tab.dataset.tab as Tab));
    }
    find("#add").addEventListener("change", () => reporting(this.#alerts, () => this.#showSample()));
    find("#add").addEventListener("submit", (event) => {
      event.preventDefault();
      reporting(this.#alerts, () => this.#submit());
    });
    onClick("stop-editing", this.#alerts, () => {
      this.#setEditing(undefined);
      field("prompt").value = "";
      find("#submit").focus();
    });
    onClick("save-svg", this.#alerts, () => saveSvg(this.#board()));
    onClick("save-png", this.#alerts, () => savePng(this.#board()));
    onClick("to-editor", this.#alerts, async () => {
      // An impossible position never reaches the game's board, so the editor takes its text.
      const review = this.#board();
      await this.#editor.load(await review.source().catch(() => review.loaded));
      this.showTab("editor");
    });
    keeper.watch(() => {
      const editing = this.#editing;
      if (!editing) return;
      // The item may have been moved, or have moved up when another was removed.
      const all = keeper.set.items.map((item) => JSON.stringify(item));
      const index = all[editing.index] === editing.json ? editing.index : all.indexOf(editing.json);
      this.#setEditing(index < 0 ? undefined : { ...editing, index });
    });
    watchPalette(this.#editor);
  }

  showTab(tab: Tab): void {
    this.#tab = tab;
    for (const each of document.querySelectorAll<HTMLElement>("[data-tab]"))
      each.ariaPressed = String(each.dataset.tab === tab);
    for (const each of document.querySelectorAll<HTMLElement>("[data-for]"))
      each.hidden = !each.dataset.for?.includes(tab);
    // A hidden field that is out of range would block the form without a word.
    field("count").disabled = tab !== "quiz";
    reporting(this.#alerts, () => this.#showSample());
  }

  async edit(index: number): Promise<void> {
    const item = this.keeper.set.items[index];
    if (!item) return;
    if (item.kind === "position") {
      [field("prompt").value, field("ask").checked] = [item.prompt, item.ask];
      this.#review.hidden &&= !item.pgn;
      await (item.pgn ? this.#review : this.#editor).load(item);
    } else if (item.kind === "lesson") field("topic").value = item.topic;
    else {
      [field("count").value, field("seed").value] = [String(item.count), item.seed];
      for (const box of topicBoxes())
        box.checked = item.topics ? item.topics.split(" ").includes(box.value) : box.defaultChecked;
    }
    this.showTab(item.kind === "position" ? (item.pgn ? "game" : "editor") : item.kind);
    this.#setEditing({ index, json: JSON.stringify(item) });
    find('[data-tab][aria-pressed="true"]').focus();
  }

  #board(): ToolElement {
    if (this.#tab === "game" && this.#review.hidden)
      throw new Error("Paste a position or a game first, or open a file.");
    return this.#tab === "game" ? this.#review : this.#editor;
  }

  async #item(): Promise<Item> {
    if (this.#tab === "lesson") return { kind: "lesson", topic: field("topic").value };
    if (this.#tab !== "quiz") {
      return {
        kind: "position",
        ...(await this.#board().source()),
        prompt: field("prompt").value.trim(),
        ask: field("ask").checked,
      };
    }
    const topics = topicBoxes().filter((box) => box.checked);
    if (!topics.length) throw new Error("Choose at least one topic.");
    const isDefault = topicBoxes().every((box) => box.checked === box.defaultChecked);
    const written = isDefault ? "" : topics.map((box) => box.value).join(" ");
    return { kind: "quiz", topics: written, count: field("count").valueAsNumber, seed: field("seed").value.trim() };
  }

  async #submit(): Promise<void> {
    const [item, items] = [await this.#item(), [...this.keeper.set.items]];
    const index = this.#editing?.index ?? items.length;
    const said = `${this.#editing ? "Changed" : "Added"} item ${index + 1}.`;
    items[index] = item;
    this.keeper.change({ ...this.keeper.set, items }, said);
    this.#setEditing(undefined);
    field("prompt").value = "";
    // On a phone the set is out of sight.
    this.#alerts.replaceChildren(make("p", { class: "help", "aria-hidden": "true" }, said));
  }

  #setEditing(editing: { index: number; json: string } | undefined): void {
    this.#editing = editing;
    find("#submit").textContent = editing ? `Replace item ${editing.index + 1}` : "Add to the set";
    find("#stop-editing").hidden = !editing;
  }

  /** The lesson or quiz as pupils will meet it. */
  async #showSample(): Promise<void> {
    const sample = find("#sample");
    sample.replaceChildren();
    if (!sample.hidden) sample.replaceChildren(...pagesOf(setOf("", [await this.#item()])).flatMap(showPage));
  }
}
