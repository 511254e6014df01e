// The two sides of the wasm boundary. Results and errors cross it as JSON text.

/** What the wasm may ask of an element: `Host` in src/web/shell.rs. */
export interface Host {
  attribute(name: string): string | null;
  emit(name: string, detail: string): void;
  rendered(): void;
}

type GestureKind = "tap" | "lift" | "drop" | "both" | "cancel";

/** Cells count ten to a row from the top left of the board as it is seen; -1 is off the board. */
export type Gesture = [kind: GestureKind, from: number, to: number];

/** A widget's state. It holds on to the page only while it is mounted. */
export interface Widget {
  /** Returns the element that shows the widget: `spare`, or one that another widget has left. */
  mount(spare: HTMLElement, host: Host): HTMLElement;
  unmount(): void;
  configure(host: Host, textWasSet: boolean): void;
  gesture(host: Host, ...gesture: Gesture): void;
}

export interface BoardWidget extends Widget {
  position(): string | undefined;
  explain(): string;
  play(host: Host, move: string): void;
  undo(host: Host): void;
  reset(host: Host): void;
}

type Text = string | undefined;

export interface Exports {
  BoardElement: new (seed: number) => BoardWidget;
  explain(fen: Text, pgn: Text, rules: Text, seed: number): string;
  retro(fen: Text): string;
  arbitrate(fen: Text, rules: Text, code: string, actions: string): string;
}

/** A wasm binary with all that only a live widget needs. */
export interface Engine extends Exports {
  sheets: CSSStyleSheet[];
  symbols: string;
  afterRender(root: ShadowRoot): void;
}

/** Where progress is kept: `Storage` in src/coach/progress.rs. Neither method may throw. */
export interface Store {
  load(key: string): Text;
  /** `undefined` removes the key. Tells whether it worked. */
  save(key: string, value: Text): boolean;
}

export interface CourseEngine extends Engine {
  createStudy(element: Element, seed: number): Widget;
}

export interface EngineModule<E> {
  start(wasm: Response): Promise<E>;
}
