import type { CastlingError } from "../types.ts";
import type { Engine, Gesture, Host, Widget } from "./binding.ts";
import { sheetOf, sprite } from "./dom.ts";
import layout from "./layout.css";
import { watchPointer } from "./pointer.ts";
import { type Diagram, pieceSymbols, still } from "./still.ts";

const NEAR_PX = 100;

const sheet = sheetOf(layout);
let isFirstOnPage = true;
const wakers = new WeakMap<Element, () => void>();
const nearViewport = new IntersectionObserver(
  (entries) => {
    for (const entry of entries) if (entry.isIntersecting) wakers.get(entry.target)?.();
  },
  { rootMargin: `${NEAR_PX}px` },
);

/** The life of an element: a still diagram first, and the wasm in its place once it is wanted. */
export abstract class WidgetElement<E extends Engine, W extends Widget> extends HTMLElement {
  readonly #root = this.attachShadow({ mode: "open" });
  #view: HTMLElement | undefined;
  #live: { engine: E; widget: W } | undefined;
  #waking: Promise<W> | undefined;
  #isStale = true;
  #textWasSet = false;
  #earlyGestures: Gesture[] = [];
  #awaitingRender: (() => void)[] = [];

  protected readonly host: Host = {
    attribute: (name) => this.getAttribute(name),
    // Queued, so that a listener can call straight back into the widget.
    emit: (name, detail) => queueMicrotask(() => this.#emit(name, JSON.parse(detail))),
    rendered: () => {
      if (this.#view?.hidden) this.#showView();
      this.#live?.engine.afterRender(this.#root);
      this.#releaseWaiters();
    },
  };

  protected abstract loadEngine(): Promise<E>;
  protected abstract createWidget(engine: E): W;
  /** A class of layout.css, which reserves the widget's space. */
  protected readonly layout: string = "";

  /** The position, where it can be painted before the wasm has come. */
  protected diagram(): Diagram | undefined {
    return undefined;
  }

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [sheet];
    const wake = (): void => void this.wake().catch(() => {});
    wakers.set(this, wake);
    this.addEventListener("focusin", wake);
    for (const type of ["click", "keydown"]) this.#root.addEventListener(type, () => this.#letGrow());
    watchPointer(this.#root, (...gesture) => {
      this.#letGrow();
      if (this.#live) this.current()?.gesture(this.host, ...gesture);
      else if (this.diagram()) this.#earlyGestures.push(gesture);
    });
  }

  get ready(): Promise<void> {
    return this.wake().then(() => {});
  }

  connectedCallback(): void {
    if (this.#live) this.#mount(this.#live.widget);
    else {
      this.#wakeEarly();
      this.#paintStill();
    }
  }

  disconnectedCallback(): void {
    nearViewport.unobserve(this);
    this.#live?.widget.unmount();
    for (const view of this.#root.querySelectorAll(".view")) view.remove();
    this.#view = undefined;
    this.#releaseWaiters();
  }

  attributeChangedCallback(name: string): void {
    // Setting a position again, even the same one, means to see it again.
    this.#textWasSet ||= /^(fen|pgn|rules)$/.test(name);
    this.#earlyGestures = [];
    this.#letGrow();
    if (!this.#live && this.#view) this.#paintStill();
    // Attributes that change together are read together.
    if (!this.#isStale) queueMicrotask(() => this.current());
    this.#isStale = true;
  }

  /** The widget, if it is awake, with the latest attributes applied. */
  protected current(): W | undefined {
    if (this.#live && this.#isStale) {
      this.#isStale = false;
      this.#live.widget.configure(this.host, this.#textWasSet);
      this.#textWasSet = false;
    }
    return this.#live?.widget;
  }

  protected async wake(): Promise<W> {
    this.#waking ??= this.#start();
    const widget = await this.#waking;
    this.current();
    return widget;
  }

  /** Runs a change, and waits until the page shows it. */
  protected async change(run: (widget: W) => void): Promise<void> {
    const widget = await this.wake();
    this.#letGrow();
    try {
      run(widget);
    } finally {
      await this.#nextRender();
    }
  }

  async #start(): Promise<W> {
    nearViewport.unobserve(this);
    let engine: E;
    try {
      engine = await this.loadEngine();
    } catch (error) {
      this.#waking = undefined;
      this.#report(error as CastlingError);
      throw error;
    }
    const widget = this.createWidget(engine);
    this.#live = { engine, widget };
    this.#root.append(sprite(pieceSymbols + engine.symbols));
    this.current();
    for (const gesture of this.#earlyGestures.splice(0)) widget.gesture(this.host, ...gesture);
    if (this.isConnected) this.#mount(widget);
    await this.#nextRender();
    return widget;
  }

  /** The observer reports only after a paint, by when the wasm could be well on its way. Asking costs a layout. */
  #wakeEarly(): void {
    if (!isFirstOnPage) return;
    isFirstOnPage = false;
    const box = this.getClientRects()[0];
    if (box && box.top < innerHeight + NEAR_PX) wakers.get(this)?.();
  }

  #paintStill(): void {
    const diagram = this.diagram();
    const flipped = this.getAttribute("orientation")?.trim().toLowerCase() === "black";
    this.#newView().append(still(diagram, flipped, this.layout));
    this.#showView();
    if (this.#waking) return;
    // A board with no still diagram would print empty, so it does not wait to be seen.
    if (diagram) nearViewport.observe(this);
    else wakers.get(this)?.();
  }

  /** See `.used` in layout.css. */
  #letGrow(): void {
    if (this.#live) this.#view?.classList.add("used");
  }

  /** Until it has been rendered, the view is empty or holds another widget's nodes. */
  #mount(widget: W): void {
    this.#newView(widget.mount(document.createElement("div"), this.host)).hidden = true;
  }

  #newView(view: HTMLElement = document.createElement("div")): HTMLElement {
    this.#view = view;
    this.#view.className = "view";
    return this.#root.appendChild(this.#view);
  }

  /** Puts the newest view in the place of the others. */
  #showView(): void {
    // Any sooner, and the engine's styles would move the still diagram's parts.
    if (this.#live) this.#root.adoptedStyleSheets = [sheet, ...this.#live.engine.sheets];
    this.#view?.removeAttribute("hidden");
    for (const view of this.#root.querySelectorAll(".view")) {
      if (view === this.#view) continue;
      const hadFocus = view.contains(this.#root.activeElement);
      view.remove();
      if (hadFocus) this.#view?.querySelector<HTMLElement>('.frame [tabindex="0"]')?.focus({ preventScroll: true });
    }
  }

  #nextRender(): Promise<void> | undefined {
    return this.#view && new Promise((resolve) => this.#awaitingRender.push(resolve));
  }

  #releaseWaiters(): void {
    for (const resolve of this.#awaitingRender.splice(0)) resolve();
  }

  #report({ code, message }: CastlingError): void {
    const note = Object.assign(document.createElement("p"), { className: "alert", textContent: message });
    note.setAttribute("role", "alert");
    this.#view?.querySelector(".panel")?.replaceChildren(note);
    this.#emit("castling-error", { code, message });
  }

  #emit(name: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }
}
