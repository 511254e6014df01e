import type { Language } from "../browser/language.ts";
import type { CastlingError } from "../types.ts";
import type { Engine, Host, Widget } from "./binding.ts";
import { adoptStyles, sprite } from "./dom.ts";
import type { EngineLoader } from "./engine-start.ts";
import { Notice } from "./notice.ts";
import { type Gesture, sendGesture, watchPointer } from "./pointer.ts";
import { adoptEarlyProperties } from "./properties.ts";
import { type Diagram, pieceSymbols, still } from "./still.ts";
import { enter, inTurn, isFirstAndNear, leave, tellAll, unwatchViewport, watchViewport } from "./surroundings.ts";
import { wasTamperedWith } from "./tampering.ts";
import { announce, failure, hostOf } from "./values.ts";
import { Watchdog } from "./watchdog.ts";
import { languageOf, markLanguage, say } from "./words.ts";

/** On a server there are no elements, and the module must still load. */
const Base = globalThis.HTMLElement ?? Object;

export interface Live<E, W> {
  engine: E;
  widget: W;
  host: Host;
}

/**
 * The life of an element. It is still (a diagram), then waking (its engine is on its way), then live. A live widget
 * wakes again when it outgrows its engine or its wasm fails, and hands its state over. After two faults it is stopped.
 */
export abstract class WidgetElement<E extends Engine, W extends Widget> extends Base {
  readonly #root = this.attachShadow({ mode: "open" });
  #view: HTMLElement | undefined;
  #live: Live<E, W> | undefined;
  #waking: Promise<Live<E, W>> | undefined;
  #lastLoader: EngineLoader<E> | undefined;
  /** Stays in sight until the widget that takes its place has been rendered. */
  #outgrown: W | undefined;
  readonly #notice = new Notice(this.#root, () => this.#tryAgain());
  readonly #watchdog = new Watchdog(() => this.#fail());
  /** What the widget in a wasm that failed left to its heir. */
  #rescued: unknown;
  /** It has failed again and again, and waits for the user. */
  #stopped: CastlingError | undefined;
  #isRecovering = false;
  #language = "";
  #sprite: Element | undefined;
  #isStale = true;
  #textWasSet = false;
  #earlyGestures: Gesture[] = [];
  #awaitingRender: (() => void)[] = [];
  #lastCall: Promise<unknown> = Promise.resolve();
  /** The focus was in a view that is being replaced. */
  #hadFocus = false;

  protected abstract engineLoader(): EngineLoader<E>;
  protected abstract createWidget(engine: E): W;
  /** A class of layout.css, which reserves the widget's space. */
  protected readonly room: string = "";

  /** The position, where it can be painted before the wasm has come. */
  protected diagram(): Diagram | undefined {
    return undefined;
  }

  /** Whether the attributes now ask for more than this widget's engine has. A larger one then takes its place. */
  protected hasOutgrown(_widget: W): boolean {
    return false;
  }

  /** Applies the attributes, and tells whether that is final. An outgrown widget may leave them to its heir. */
  protected configure({ widget, host }: Live<E, W>, textWasSet: boolean): boolean {
    widget.configure(host, textWasSet);
    return true;
  }

  /** What a widget hands on to one in another wasm. Lessons and quizzes find theirs in storage. */
  protected handOver(_widget: W): unknown {
    return undefined;
  }

  protected restore(_heir: Live<E, W>, _state: unknown): void {}

  readonly #rouse = (): void => void this.wake().catch(() => {});

  constructor() {
    super();
    adoptEarlyProperties(this);
    // Try again takes the focus too, and must last until it is pressed.
    this.addEventListener("focusin", () => this.#notice.isAlarming || this.#rouse());
    watchPointer(this.#root, (gesture) => {
      if (this.current() && this.#isReady()) sendGesture(this.#root, gesture);
      else if (this.#live || this.diagram()) this.#earlyGestures.push(gesture);
    });
  }

  get ready(): Promise<void> {
    return this.wake().then(() => {});
  }

  connectedCallback(): void {
    // First of all, so that the download does not wait for the styles or the diagram.
    if (!this.#live && isFirstAndNear(this)) this.#rouse();
    adoptStyles(this.#root);
    enter(this, () => this.#keepUp());
    this.#keepUp();
    if (this.#live) this.#mount(this.#live);
    else this.#paintStill();
  }

  disconnectedCallback(): void {
    leave(this);
    this.#watchdog.rest();
    if (!this.#live?.engine.instance.hasFailed) this.#live?.widget.unmount();
    for (const view of this.#root.querySelectorAll(".view")) view.remove();
    [this.#view, this.#hadFocus] = [undefined, false];
    this.#dropOutgrown();
    this.#releaseWaiters();
  }

  attributeChangedCallback(name: string): void {
    // Setting a position again, even the same one, means to see it again.
    this.#textWasSet ||= /^(fen|pgn|rules)$/.test(name);
    this.#earlyGestures = [];
    if (!this.#live && this.#view) this.#paintStill();
    // Attributes that change together are read together.
    if (this.#live) queueMicrotask(this.#rouse);
    this.#isStale = true;
  }

  /** Applies the latest attributes, and gives the widget if it is awake. One whose wasm has failed is given up. */
  protected current(): Live<E, W> | undefined {
    if (this.#live?.engine.instance.hasFailed) this.#abandon();
    if (this.#live && this.#isStale && this.configure(this.#live, this.#textWasSet)) {
      [this.#isStale, this.#textWasSet] = [false, false];
    }
    return this.#live;
  }

  protected async wake(): Promise<Live<E, W>> {
    this.current();
    if (this.#stopped) throw this.#stopped;
    // After a fault widgets start one at a time, so that the next one is blamed on the right widget.
    this.#waking ??= this.#isRecovering ? inTurn(() => this.#start()) : this.#start();
    const waking = this.#waking;
    const live = await waking;
    if (this.current() === live && !this.hasOutgrown(live.widget)) return live;
    if (this.#waking === waking) this.#waking = undefined;
    return this.wake();
  }

  #isReady(): boolean {
    return !!this.#live && !this.#view?.hidden && (this.#notice.isAlarming || !this.hasOutgrown(this.#live.widget));
  }

  /** Runs a script's calls in the order in which they came, each on a widget that is up to date. */
  protected call<T>(run: (live: Live<E, W>) => T): Promise<T> {
    // Calls that wait for one download fail together.
    const turn = Promise.all([this.wake(), this.#lastCall]);
    const done = turn.then(() => this.wake()).then(run);
    this.#lastCall = done.catch(() => {});
    return done;
  }

  /** A call that ends when the page shows its result. */
  protected change(run: (live: Live<E, W>) => void): Promise<void> {
    let shown: Promise<void> | undefined;
    return this.call((live) => {
      shown = this.#nextRender();
      run(live);
    }).finally(() => shown);
  }

  async #start(): Promise<Live<E, W>> {
    unwatchViewport(this);
    let engine: E;
    try {
      this.#lastLoader = this.engineLoader();
      engine = await this.#notice.during(this.#lastLoader(languageOf(this)), this.#rouse);
      // English may be standing in for words that are late.
      this.#language = engine.language.tag;
    } catch (error) {
      this.#waking = this.#live && Promise.resolve(this.#live);
      if (this.#live) this.#earlyGestures = [];
      this.#report(error as CastlingError, true);
      throw error;
    }
    const isOwn = (): boolean => host === this.#live?.host && this.isConnected;
    const host: Host = hostOf(
      this,
      () => isOwn() && this.#watchdog.expect(),
      () => isOwn() && this.#rendered(),
    );
    const live = { engine, widget: this.#guard(engine, () => this.createWidget(engine)), host };
    // The attributes may have asked for more while the engine was on its way.
    if (!this.#live && this.hasOutgrown(live.widget)) return this.#start();
    const state = this.#live ? this.handOver(this.#live.widget) : this.#rescued;
    this.#rescued = undefined;
    if (state) this.#guard(engine, () => this.restore(live, state));
    this.#sprite?.remove();
    this.#sprite = this.#root.appendChild(sprite(pieceSymbols + engine.symbols));
    [this.#outgrown, this.#live] = [this.#live?.widget, live];
    this.#guard(engine, () => this.current());
    if (this.isConnected) this.#mount(live);
    await this.#nextRender();
    if (this.isConnected) this.#keepUp();
    return live;
  }

  /** Follows what has happened around the element: another widget's fault, or a change of language. */
  #keepUp(): void {
    const [live, language] = [this.#live, languageOf(this)];
    if (live?.engine.instance.hasFailed) this.#rouse();
    else if (live && language !== this.#language) {
      this.#language = language;
      const speak = (words: Language): void => {
        if (live !== this.#live || language !== this.#language || live.engine.instance.hasFailed) return;
        live.engine = { ...live.engine, language: words };
        live.widget.speak(words);
      };
      this.engineLoader()
        .words(language)
        .then(speak, () => {});
    }
  }

  /** A change was begun and never rendered, so the wasm is stuck for every widget in it. */
  #fail(): void {
    const instance = this.#live?.engine.instance;
    if (!instance || instance.hasFailed) return;
    instance.hasFailed = true;
    const [language, givesUp] = [languageOf(this), this.#watchdog.barksAgain()];
    const error = failure("internal", givesUp ? say(language, "widget-stopped") : say(language, "widget-restarted"));
    this.#abandon();
    if (givesUp) [this.#stopped, this.#rescued] = [error, undefined];
    this.#report(error, givesUp);
    this.#rouse();
    tellAll();
  }

  /** For calls into the wasm that come before any render. */
  #guard<T>(engine: E, call: () => T): T {
    try {
      return call();
    } catch (cause) {
      engine.instance.hasFailed = true;
      this.#abandon();
      this.#rescued = undefined;
      this.#stopped = Object.assign(failure("internal", say(languageOf(this), "widget-stopped")), { cause });
      this.#report(this.#stopped, true);
      tellAll();
      throw this.#stopped;
    }
  }

  /** The dead view stays in sight until a new one has been rendered. */
  #abandon(): void {
    try {
      this.#rescued = this.#live && this.handOver(this.#live.widget);
    } catch {
      // The fault came in the middle of a change, so the widget starts again from its attributes.
    }
    [this.#live, this.#outgrown, this.#waking, this.#isStale] = [undefined, undefined, undefined, true];
    this.#isRecovering = true;
    this.#watchdog.rest();
    this.#releaseWaiters();
  }

  #tryAgain(): void {
    this.#lastLoader?.forgetUnfinished();
    // What did not load may be wanted no longer.
    if (this.#live && !this.hasOutgrown(this.#live.widget)) this.#notice.dismiss();
    else {
      [this.#stopped, this.#waking] = [undefined, undefined];
      this.#rouse();
    }
  }

  #rendered(): void {
    this.#watchdog.rest();
    if (wasTamperedWith(this.#root)) queueMicrotask(() => this.#live && this.isConnected && this.#mount(this.#live));
    if (this.#view && this.#live) markLanguage(this.#view, this.#live.engine.language.tag);
    if (this.#view?.hidden && !this.#live?.widget.isBehind?.()) this.#showView();
    if (this.#live && !this.hasOutgrown(this.#live.widget)) this.#notice.dismiss();
    this.#live?.engine.afterRender(this.#root);
    if (this.#isReady()) for (const gesture of this.#earlyGestures.splice(0)) sendGesture(this.#root, gesture);
    this.#releaseWaiters();
  }

  #paintStill(): void {
    const diagram = this.diagram();
    const view = this.#newView();
    markLanguage(view, languageOf(this));
    view.append(still(this, diagram, this.room));
    this.#showView();
    if (this.#waking) return;
    // A board with no still diagram would print empty, so it does not wait to be seen.
    if (diagram) watchViewport(this, this.#rouse);
    else this.#rouse();
  }

  /** Until it has been rendered, the view is empty or holds another widget's nodes. */
  #mount({ widget, host }: Live<E, W>): void {
    this.#watchdog.expect();
    this.#hadFocus ||= !!this.#view?.contains(this.#root.activeElement);
    this.#newView(widget.mount(document.createElement("div"), host)).hidden = true;
  }

  #newView(view: HTMLElement = document.createElement("div")): HTMLElement {
    this.#view = view;
    this.#view.className = "view";
    return this.#root.appendChild(this.#view);
  }

  /** Puts the newest view in the place of the others. */
  #showView(): void {
    // Any sooner, and the engine's styles would move the still diagram's parts.
    if (this.#live) adoptStyles(this.#root, this.#live.engine.styles);
    this.#view?.removeAttribute("hidden");
    for (const view of this.#root.querySelectorAll(".view")) {
      if (view === this.#view) continue;
      this.#hadFocus ||= view.contains(this.#root.activeElement);
      view.remove();
    }
    const { activeElement, body } = this.ownerDocument;
    if (this.#hadFocus && activeElement === body)
      this.#view?.querySelector<HTMLElement>('.frame [tabindex="0"]')?.focus({ preventScroll: true });
    this.#hadFocus = false;
    this.#dropOutgrown();
  }

  #dropOutgrown(): void {
    this.#outgrown?.unmount();
    this.#outgrown = undefined;
  }

  #nextRender(): Promise<void> | undefined {
    return this.#live && this.#view && new Promise((resolve) => this.#awaitingRender.push(resolve));
  }

  #releaseWaiters(): void {
    for (const resolve of this.#awaitingRender.splice(0)) resolve();
  }

  #report({ code, message }: CastlingError, offersRetry: boolean): void {
    this.#notice.alarm(message, offersRetry);
    announce(this, "castling-error", { code, message });
  }
}
