// What a widget says for itself when its wasm cannot: that it is loading, or that something went wrong.

import { languageOf, markLanguage, say } from "../words.ts";

export class Notice {
  #shown: HTMLElement | undefined;

  constructor(
    private readonly element: Element,
    private readonly root: ParentNode,
  ) {}

  /** A style keeps it out of sight unless the load is slow. */
  loading(): void {
    const shown = this.#show("status", say(languageOf(this.element), "widget-loading"));
    // A still diagram has room in its panel, so that nothing moves.
    this.root.querySelector(".still")?.closest(".layout")?.querySelector(".panel")?.prepend(shown);
  }

  loaded(): void {
    if (this.#shown?.getAttribute("role") === "status") this.clear();
  }

  /** Without a way to try again it is only news. */
  alert(message: string, tryAgain?: () => void): void {
    const [shown, language] = [this.#show("alert", message), languageOf(this.element)];
    const offer = (textContent: string, onclick: () => void): void =>
      shown.append(Object.assign(document.createElement("button"), { type: "button", textContent, onclick }));
    if (!tryAgain) {
      offer(say(language, "widget-dismiss"), () => this.clear());
      return;
    }
    offer(say(language, "widget-try-again"), tryAgain);
    // A browser remembers for the life of the page that a module stalled, or did not load.
    offer(say(language, "widget-reload"), () => location.reload());
  }

  clear(): void {
    this.#shown?.remove();
    this.#shown = undefined;
  }

  #show(role: string, textContent: string): HTMLElement {
    this.clear();
    this.#shown = Object.assign(document.createElement("p"), { className: "notice", textContent });
    this.#shown.setAttribute("role", role);
    markLanguage(this.#shown, languageOf(this.element));
    this.root.prepend(this.#shown);
    return this.#shown;
  }
}
