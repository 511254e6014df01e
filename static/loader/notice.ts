// What a widget says for itself when its wasm cannot: that it is loading, or that something went wrong.

import { inTime } from "./engine-start.ts";
import { languageOf, markLanguage, say } from "./words.ts";

/** A quicker load needs no word. */
export const NOTICEABLE_MS = 2000;
/** How long the news of a restart stays. */
const READING_MS = 8000;

export class Notice {
  #shown: HTMLElement | undefined;
  #stays = false;

  constructor(
    private readonly root: ShadowRoot,
    private readonly tryAgain: () => void,
  ) {}

  get isAlarming(): boolean {
    return this.#shown?.getAttribute("role") === "alert";
  }

  /** Rejects if the download stalls, but lets it go on, and calls `onLate` should it arrive after all. */
  during<T>(loading: Promise<T>, onLate: () => void): Promise<T> {
    const language = languageOf(this.root.host);
    const show = (): unknown => this.#shown ?? this.#show("status", say(language, "widget-loading"));
    const timer = setTimeout(show, NOTICEABLE_MS);
    return inTime(loading, language, () => loading.then(onLate, () => {})).finally(() => clearTimeout(timer));
  }

  alarm(message: string, offersRetry: boolean): void {
    const [shown, language] = [this.#show("alert", message), languageOf(this.root.host)];
    this.#stays = !offersRetry;
    if (!offersRetry) return void setTimeout(() => shown === this.#shown && this.#remove(), READING_MS);
    const offer = (textContent: string, onclick: () => void): void =>
      shown.append(Object.assign(document.createElement("button"), { type: "button", textContent, onclick }));
    offer(say(language, "widget-try-again"), () => {
      this.#show("status", say(language, "widget-loading"));
      this.tryAgain();
    });
    // A browser remembers for the life of the page that a module stalled, or did not load.
    offer(say(language, "widget-reload"), () => location.reload());
  }

  /** The widget works. */
  dismiss(): void {
    if (!this.#stays) this.#remove();
  }

  #remove(): void {
    this.#shown?.remove();
    [this.#shown, this.#stays] = [undefined, false];
  }

  #show(role: string, textContent: string): HTMLElement {
    this.#remove();
    const shown = Object.assign(document.createElement("p"), { className: "notice", textContent });
    shown.setAttribute("role", role);
    markLanguage(shown, languageOf(this.root.host));
    // Yew owns the nodes of a live view. A still one has room in its panel, so that nothing moves.
    const panel = role === "status" && this.root.querySelector(".still")?.closest(".layout")?.querySelector(".panel");
    (panel || this.root).prepend(shown);
    this.#shown = shown;
    return shown;
  }
}
