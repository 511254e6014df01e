// A model in a running wasm: its view, its events and effects, and what it wants of the services.

import type { Widget } from "#wasm";
import type { Language } from "../browser/language.ts";
import type { CastlingError } from "../types.ts";
import { Host } from "./host.ts";
import { undoForeignChanges, watchForeignChanges } from "./input/foreign.ts";
import { passKey, passKeysOfDialog } from "./input/keys.ts";
import { watchPresses } from "./input/presses.ts";
import type { Instance } from "./instance.ts";
import { ask } from "./services.ts";
import { announce, explained } from "./values.ts";
import { carryOut, type Effect } from "./view/effects.ts";
import { markLanguage } from "./words.ts";

/** `News` in src/widget.rs. */
export interface News {
  events: [name: string, detail: unknown][];
  effects: Effect[];
  request: string | null;
  isPending: boolean;
  turn: number;
}

interface Owner {
  /** The view is up to date. */
  shown(view: HTMLElement): void;
  /** A service has failed, or with no error is no longer waited for. */
  troubled(error?: CastlingError): void;
}

export class LiveWidget {
  readonly widget: Widget;
  readonly #host: Host;
  #news: Pick<News, "request" | "isPending" | "turn"> = { request: null, isPending: false, turn: 0 };
  #effects: Effect[] = [];
  #mounted: { view: HTMLElement; isDrawn: boolean; presses: ReturnType<typeof watchPresses> } | undefined;
  /** The request that is out, with the error if it has failed. */
  #asked: { request: string | null; error?: CastlingError } = { request: null };
  #waiting: (() => void)[] = [];

  constructor(
    readonly element: Element,
    readonly instance: Instance,
    language: Language,
    create: (host: Host) => Widget,
    private readonly owner: Owner,
  ) {
    this.#host = new Host(this, language);
    this.changing();
    this.widget = create(this.#host);
  }

  get language(): Language {
    return this.#host.language;
  }

  speak(language: Language): void {
    if (language === this.language) return;
    this.#host.language = language;
    this.changing();
    this.widget.speak();
  }

  /** Until it has been rendered, the view is empty or holds another widget's nodes, so it is hidden. */
  mount(parent: ParentNode): void {
    this.changing();
    const view = this.widget.mount(document.createElement("div")) as HTMLElement;
    parent.append(Object.assign(view, { className: "view", hidden: true }));
    view.style.minBlockSize = "";
    watchForeignChanges(view);
    view.addEventListener("keydown", passKey, true);
    addEventListener("castling-lab:attached", passKeysOfDialog);
    this.#mounted = { view, isDrawn: false, presses: watchPresses(view, () => this.#news.turn) };
  }

  unmount(): void {
    if (this.#mounted) undoForeignChanges(this.#mounted.view);
    if (!this.instance.hasFailed) this.widget.unmount();
    this.#mounted?.presses.stop();
    this.#mounted = undefined;
    this.#wakeWaiting();
  }

  get isSettled(): boolean {
    return !this.#news.isPending && this.#mounted?.isDrawn !== false;
  }

  /** Ends when the page shows the model as it is, or the wasm has failed. Rejects if a needed service has. */
  async settled(): Promise<void> {
    while (!this.instance.hasFailed && !this.isSettled) {
      if (this.#news.isPending && this.#asked.error) throw this.#asked.error;
      await new Promise<void>((resolve) => this.#waiting.push(resolve));
    }
  }

  /** Asks again, if a service has failed. */
  askAgain(): void {
    if (this.#asked.error) this.#serve();
  }

  async #serve(): Promise<void> {
    const { request } = this.#news;
    if (this.#asked.error) this.owner.troubled();
    const asked: { request: string | null; error?: CastlingError } = { request };
    this.#asked = asked;
    const isWanted = (): boolean => asked === this.#asked && !this.instance.hasFailed;
    try {
      const answer = request && (await ask(request, this.language.tag, isWanted));
      if (request && answer && isWanted()) this.widget.answer(request, answer);
    } catch (thrown) {
      if (!isWanted()) return;
      asked.error = explained(thrown, this.language.tag);
      this.owner.troubled(asked.error);
    } finally {
      this.#wakeWaiting();
    }
  }

  pressedTurn(): number | undefined {
    return this.#mounted?.presses.turn();
  }

  changing(): void {
    this.instance.suspect = new WeakRef(this.element);
    if (!this.#mounted) return;
    this.#mounted.isDrawn = false;
    undoForeignChanges(this.#mounted.view);
  }

  changed({ events, effects, ...news }: News): void {
    this.#news = news;
    if (this.#mounted) this.#effects.push(...effects);
    if (news.request !== this.#asked.request) this.#serve();
    // Later, so that a listener can call straight back into the widget.
    queueMicrotask(() => {
      for (const [name, detail] of events) announce(this.element, name, detail);
      this.#wakeWaiting();
    });
  }

  rendered(): void {
    if (!this.#mounted) return;
    const { view, presses } = this.#mounted;
    this.#mounted.isDrawn = true;
    markLanguage(view, this.language.tag);
    if (!this.#news.isPending) this.owner.shown(view);
    presses.keepInPlace();
    carryOut(this.#effects.splice(0), view);
    this.#wakeWaiting();
  }

  #wakeWaiting(): void {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
