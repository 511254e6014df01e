// The life of an element: asleep behind a still diagram, loading its wasm, live, or failed until the user tries again.

import type { Widget } from "#wasm";
import type { Language } from "../browser/language.ts";
import type { CastlingError } from "../types.ts";
import { ATTRIBUTES } from "./attributes.ts";
import type { Host } from "./host.ts";
import { type Gesture, sendGesture, watchPointer } from "./input/pointer.ts";
import type { Instance } from "./instance.ts";
import { LiveWidget } from "./live-widget.ts";
import type { Part } from "./part.ts";
import { adoptEarlyProperties } from "./properties.ts";
import { enter, isFirstAndNear, leave, oneAtATime, unwatchViewport, watchViewport } from "./surroundings.ts";
import { announce, attempt, explained, failure } from "./values.ts";
import { Notice } from "./view/notice.ts";
import { pictureMissing, supplyPieces } from "./view/pieces.ts";
import type { Diagram } from "./view/still.ts";
import { isStill, removeViews, reveal, showStill } from "./view/views.ts";
import { languageOf, say } from "./words.ts";

/** On a server there are no elements, and the module must still load. */
const Base = globalThis.HTMLElement ?? Object;

/** A widget that is blamed starts again with its game, next from its attributes, and then not at all. */
const FAULTS = { toLoseGame: 2, toStop: 3 };

type State =
  /** `gestures` were made on the still diagram, and wait for the wasm. */
  | { kind: "asleep"; gestures: Gesture[] }
  /** `snapshot` is what it showed before a fault. */
  | { kind: "loading"; gestures: Gesture[]; done: Promise<void>; snapshot?: Uint8Array }
  /** `unread` is there while the attributes have changed, and says whether a position or a game was set. */
  | { kind: "live"; gestures: Gesture[]; live: LiveWidget; unread?: { text: boolean } }
  | { kind: "failed"; gestures: Gesture[]; error: CastlingError };

export abstract class WidgetElement extends Base {
  readonly #root = this.makeRoot();
  readonly #notice = new Notice(this, this.#root);
  #state: State = { kind: "asleep", gestures: [] };
  /** The faults that it was blamed for since the user last did anything. */
  #faults = 0;

  protected abstract readonly wasm: Part;
  /** `snapshot` is what the widget before it left. */
  protected abstract create(exports: Instance["exports"], host: Host, snapshot?: Uint8Array): Widget;
  /** A class of layout.css, which reserves the widget's space. */
  protected readonly room: string = "";

  protected makeRoot(): ShadowRoot | HTMLElement {
    return this.attachShadow({ mode: "open" });
  }

  /** The position, where it can be painted before the wasm has come. */
  protected diagram(): Diagram | undefined {
    return undefined;
  }

  /** What outlasts a fault. Lessons and quizzes find theirs in storage. */
  protected snapshot(): Uint8Array | undefined {
    return undefined;
  }

  constructor() {
    super();
    adoptEarlyProperties(this);
    this.addEventListener("focusin", () => this.#wake());
    for (const type of ["pointerdown", "keydown"]) this.addEventListener(type, () => (this.#faults = 0));
    if (!this.shadowRoot) return;
    // Its text may be a game, and a quiz's children are its questions.
    const content = { childList: true, characterData: true, subtree: true, attributeFilter: [...ATTRIBUTES.question] };
    new MutationObserver((records) => {
      const isInside = records.some(({ type, target }) => type !== "attributes" || target !== this);
      if (isInside && !this.matches("[fen],[pgn]")) this.#inputChanged(true);
    }).observe(this, content);
    watchPointer(this.shadowRoot, (gesture) => {
      if (isStill(this.#root)) this.#state.gestures.push(gesture);
      else if (this.catchUp()) sendGesture(this.#root, gesture);
    });
  }

  get ready(): Promise<void> {
    return this.settled().then(() => {});
  }

  connectedCallback(): void {
    // First of all, so that the download does not wait for the styles or the diagram.
    if (this.#state.kind === "asleep" && isFirstAndNear(this)) this.#wake();
    enter(this, () => this.#onFaultOrLanguageChange());
    this.#onFaultOrLanguageChange();
    if (this.#state.kind === "live") this.#state.live.mount(this.#root);
    else this.#paintStill();
  }

  disconnectedCallback(): void {
    leave(this);
    if (this.#state.kind === "live") this.#state.live.unmount();
    removeViews(this.#root);
  }

  attributeChangedCallback(name: string): void {
    // Setting a position again, even the same one, means to see it again.
    this.#inputChanged(/^(fen|pgn|rules)$/.test(name));
  }

  #inputChanged(isText: boolean): void {
    const state = this.#state;
    [state.gestures, this.#faults] = [[], 0];
    if (state.kind === "loading" && isText) state.snapshot = undefined;
    if (state.kind === "live") {
      state.unread = { text: state.unread?.text || isText };
      // Attributes that change together are read together.
      queueMicrotask(() => this.catchUp());
    } else if (isStill(this.#root)) this.#paintStill();
  }

  /** The widget, if it is live: restarted if its wasm has failed, and else given its latest attributes. */
  protected catchUp(): LiveWidget | undefined {
    if (this.#state.kind === "live" && this.#state.live.instance.hasFailed) this.#restart(this.#state);
    const state = this.#state;
    if (state.kind !== "live") return undefined;
    const { unread, live } = state;
    state.unread = undefined;
    if (unread) attempt(() => live.widget.configure(unread.text), live.language);
    return live;
  }

  /** Wakes it, and ends when it shows its latest attributes. */
  protected async settled(): Promise<LiveWidget> {
    if (this.#state.kind === "failed" && this.#state.error.code === "load-failed") this.#tryAgain();
    this.catchUp()?.askAgain();
    for (;;) {
      this.#wake();
      const [live, state] = [this.catchUp(), this.#state];
      if (state.kind === "failed") throw state.error;
      await (state.kind === "loading" ? state.done : live?.settled());
      // Meanwhile its attributes may have changed again, or its wasm failed.
      if (live && live === this.catchUp() && live.isSettled) return live;
    }
  }

  #wake(): void {
    if (this.#state.kind === "asleep") this.#load((start) => start());
  }

  #load(schedule: (start: () => Promise<void>) => Promise<void>, snapshot?: Uint8Array): void {
    unwatchViewport(this);
    const done = schedule(() => this.#start()).catch((thrown) => this.#fail(thrown));
    this.#state = { kind: "loading", gestures: this.#state.gestures, done, snapshot };
  }

  async #start(): Promise<void> {
    const onLate = (): unknown => this.#state.kind === "failed" && this.#tryAgain();
    const [instance, language] = await this.wasm.load(languageOf(this), onLate);
    if (instance.hasFailed) return this.#start();
    const snapshot = this.#state.kind === "loading" ? this.#state.snapshot : undefined;
    const create = (host: Host): Widget => this.create(instance.exports, host, snapshot);
    const owner = {
      shown: (view: HTMLElement) => this.#show(view, instance, live.language),
      troubled: (error?: CastlingError) => (error ? this.#report(error, () => live.askAgain()) : this.#notice.clear()),
    };
    const live: LiveWidget = new LiveWidget(this, instance, language, create, owner);
    this.#state = { kind: "live", gestures: this.#state.gestures, live, unread: { text: true } };
    try {
      this.catchUp();
      if (this.isConnected) live.mount(this.#root);
      this.#onFaultOrLanguageChange();
      await live.settled();
    } catch {
      // A fault restarts it, and a service's failure has been reported.
    }
  }

  /** Every widget of a wasm that failed starts again in a new one, one at a time, so that the culprit shows itself. */
  #restart({ live, unread }: State & { kind: "live" }): void {
    const isBlamed = live.instance.suspect?.deref() === this;
    this.#faults += Number(isBlamed);
    live.unmount();
    if (this.#faults >= FAULTS.toStop) {
      this.#fail();
      return;
    }
    if (isBlamed && this.#faults === 1) this.#report(failure("internal", say(languageOf(this), "widget-restarted")));
    let snapshot: Uint8Array | undefined;
    try {
      if (!unread?.text && (!isBlamed || this.#faults < FAULTS.toLoseGame)) snapshot = this.snapshot();
    } catch {
      // The fault came in the middle of a change, so it starts again from its attributes.
    }
    this.#load(oneAtATime, snapshot);
  }

  #fail(thrown?: unknown): void {
    const error = explained(thrown, languageOf(this));
    this.#state = { kind: "failed", gestures: [], error };
    this.#report(error, () => this.#tryAgain());
  }

  #tryAgain(): void {
    this.#notice.loading();
    [this.#state, this.#faults] = [{ kind: "asleep", gestures: [] }, 0];
    this.#wake();
  }

  #report({ code, message }: CastlingError, tryAgain?: () => void): void {
    this.#notice.alert(message, tryAgain);
    announce(this, "castling-error", { code, message });
  }

  /** `catchUp` sees to a fault. */
  #onFaultOrLanguageChange(): void {
    const [live, tag] = [this.catchUp(), languageOf(this)];
    if (!live || live.language.tag === tag) return;
    const isWanted = (): boolean => live === this.catchUp() && tag === languageOf(this);
    this.wasm.words(tag).then(
      (language) => isWanted() && live.speak(language),
      () => {},
    );
  }

  #paintStill(): void {
    const diagram = this.diagram();
    if (this.shadowRoot) showStill(this.shadowRoot, diagram, this.room);
    // A board with no still diagram would print empty, so it does not wait to be seen.
    if (diagram && this.#state.kind === "asleep") watchViewport(this, () => this.#onSeenOrPrinted());
    else this.#wake();
    if (this.#state.kind === "loading") this.#notice.loading();
  }

  /** Printing calls twice, and does not wait for Yew to say that it has rendered. */
  #onSeenOrPrinted(): void {
    if (this.#state.kind === "live") this.#state.live.rendered();
    else this.#wake();
  }

  /** After each render. */
  #show(view: HTMLElement, { script }: Instance, language: Language): void {
    const root = this.shadowRoot;
    if (view.hidden) {
      reveal(view, root, script);
      this.#notice.loaded();
    }
    if (root) {
      supplyPieces(root, this.getAttribute("pieces"), (address) => this.#report(pictureMissing(address, language)));
      script.afterRender?.(root);
    }
    for (const gesture of this.#state.gestures.splice(0)) sendGesture(this.#root, gesture);
  }
}
