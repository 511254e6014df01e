// The life of an element: asleep behind a still diagram, loading its wasm, live, or failed until the user tries again.

import type { Widget } from "#wasm";
import type { CastlingError } from "../types.ts";
import { ATTRIBUTES } from "./attributes.ts";
import { adoptStyles, sprite } from "./dom.ts";
import type { Host } from "./host.ts";
import type { Instance } from "./instance.ts";
import { LiveWidget } from "./live-widget.ts";
import { Notice } from "./notice.ts";
import { inTime, type Part } from "./part.ts";
import { supplyPieces } from "./pieces.ts";
import { type Gesture, sendGesture, watchPointer } from "./pointer.ts";
import { adoptEarlyProperties } from "./properties.ts";
import { type Diagram, still } from "./still.ts";
import { enter, inTurn, isFirstAndNear, leave, unwatchViewport, watchViewport } from "./surroundings.ts";
import { announce, attempt, failure } from "./values.ts";
import { languageOf, markLanguage, say } from "./words.ts";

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
      if (this.#root.querySelector(".still")) this.#state.gestures.push(gesture);
      else if (this.current()) sendGesture(this.#root, gesture);
    });
  }

  get ready(): Promise<void> {
    return this.settled().then(() => {});
  }

  connectedCallback(): void {
    // First of all, so that the download does not wait for the styles or the diagram.
    if (this.#state.kind === "asleep" && isFirstAndNear(this)) this.#wake();
    enter(this, () => this.#followSurroundings());
    this.#followSurroundings();
    if (this.#state.kind === "live") this.#state.live.mount(this.#root);
    else this.#paintStill();
  }

  disconnectedCallback(): void {
    leave(this);
    if (this.#state.kind === "live") this.#state.live.unmount();
    for (const view of this.#views()) view.remove();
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
      queueMicrotask(() => this.current());
    } else if (this.#root.querySelector(".still")) this.#paintStill();
  }

  /** The widget, if it is live: restarted if its wasm has failed, and else given its latest attributes. */
  protected current(): LiveWidget | undefined {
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
    this.current()?.askAgain();
    for (;;) {
      this.#wake();
      const [live, state] = [this.current(), this.#state];
      if (state.kind === "failed") throw state.error;
      await (state.kind === "loading" ? state.done : live?.settled());
      // Meanwhile its attributes may have changed again, or its wasm failed.
      if (live && live === this.current() && live.isSettled) return live;
    }
  }

  #wake(): void {
    if (this.#state.kind === "asleep") this.#load((start) => start());
  }

  #load(schedule: (start: () => Promise<void>) => Promise<void>, snapshot?: Uint8Array): void {
    unwatchViewport(this);
    const done = schedule(() => this.#start()).catch((error: CastlingError) => this.#fail(error));
    this.#state = { kind: "loading", gestures: this.#state.gestures, done, snapshot };
  }

  async #start(): Promise<void> {
    const loading = this.wasm.load(languageOf(this));
    const [instance, language] = await inTime(loading, languageOf(this)).catch((error) => {
      // A download that stalled may arrive after all.
      loading.then(() => this.#state.kind === "failed" && this.#tryAgain()).catch(() => {});
      throw error;
    });
    if (instance.hasFailed) return this.#start();
    const snapshot = this.#state.kind === "loading" ? this.#state.snapshot : undefined;
    const create = (host: Host): Widget => this.create(instance.exports, host, snapshot);
    const owner = {
      shown: (view: HTMLElement) => this.#show(view, instance),
      troubled: (error?: CastlingError) => (error ? this.#report(error, () => live.askAgain()) : this.#notice.clear()),
    };
    const live: LiveWidget = attempt(() => new LiveWidget(this, instance, language, create, owner), language);
    this.#state = { kind: "live", gestures: this.#state.gestures, live, unread: { text: true } };
    try {
      this.current();
      if (this.isConnected) live.mount(this.#root);
      this.#followSurroundings();
      await live.settled();
    } catch {
      // A fault restarts it, and a service's failure has been reported.
    }
  }

  /** Every widget of a wasm that failed starts again in a new one, one at a time, so that the culprit shows itself. */
  #restart({ live, unread }: State & { kind: "live" }): void {
    const isBlamed = live.instance.active?.deref() === this;
    const language = languageOf(this);
    this.#faults += Number(isBlamed);
    live.unmount();
    if (this.#faults >= FAULTS.toStop) {
      this.#fail(failure("internal", say(language, "widget-stopped")));
      return;
    }
    if (isBlamed && this.#faults === 1) this.#report(failure("internal", say(language, "widget-restarted")));
    let snapshot: Uint8Array | undefined;
    try {
      if (!unread?.text && (!isBlamed || this.#faults < FAULTS.toLoseGame)) snapshot = this.snapshot();
    } catch {
      // The fault came in the middle of a change, so it starts again from its attributes.
    }
    this.#load(inTurn, snapshot);
  }

  #fail(error: CastlingError): void {
    this.wasm.forgetUnfinished();
    this.#state = { kind: "failed", gestures: [], error };
    this.#report(error, /^(load-failed|internal)$/.test(error.code) ? () => this.#tryAgain() : undefined);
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

  /** Another widget's fault, or a change of language. */
  #followSurroundings(): void {
    const [live, tag] = [this.current(), languageOf(this)];
    if (!live || live.language.tag === tag) return;
    const isWanted = (): boolean => live === this.current() && tag === languageOf(this);
    this.wasm.words(tag).then(
      (language) => isWanted() && live.speak(language),
      () => {},
    );
  }

  #views(): Element[] {
    return [...this.#root.children].filter((child) => child.matches(".view"));
  }

  #paintStill(): void {
    const diagram = this.diagram();
    if (this.shadowRoot) {
      const view = Object.assign(document.createElement("div"), { className: "view" });
      markLanguage(view, languageOf(this));
      view.append(still(this, diagram, this.room));
      adoptStyles(this.shadowRoot);
      for (const old of this.#views()) old.remove();
      this.#root.append(view);
    }
    // A board with no still diagram would print empty, so it does not wait to be seen.
    if (diagram && this.#state.kind === "asleep")
      watchViewport(this, () => (this.#state.kind === "live" ? this.#state.live.rendered() : this.#wake()));
    else this.#wake();
    if (this.#state.kind === "loading") this.#notice.loading();
  }

  /** Puts a view that has been rendered in the place of the still or dead one before it. */
  #show(view: HTMLElement, { script }: Instance): void {
    const root = this.shadowRoot;
    if (view.hidden) {
      const others = this.#views().filter((other) => other !== view);
      const hadFocus = others.some((other) => other.contains(root?.activeElement ?? null));
      // Any sooner, and these styles would move the still diagram's parts.
      if (root) adoptStyles(root, script.styles);
      if (root && !root.querySelector(".sprite")) root.append(sprite(script.symbols ?? ""));
      for (const other of others) other.remove();
      view.hidden = false;
      this.#notice.loaded();
      if (hadFocus) view.querySelector<HTMLElement>('.frame [tabindex="0"]')?.focus({ preventScroll: true });
    }
    if (root) {
      supplyPieces(root, this.getAttribute("pieces"), (address) =>
        this.#report(
          failure(
            "bad-value",
            this.current()?.language.say(JSON.stringify({ id: "pieces-not-loaded", args: [["address", address]] })) ??
              address,
          ),
        ),
      );
      script.afterRender?.(root);
    }
    for (const gesture of this.#state.gestures.splice(0)) sendGesture(this.#root, gesture);
  }
}
