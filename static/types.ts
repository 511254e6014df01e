/** A square's name, from `a1` to `j10`. */
export type Square = string;

export interface Step {
  from: Square;
  to: Square;
}

/** A position, a game, or both. With neither, the rule set's start. */
export interface Source {
  fen?: string;
  pgn?: string;
  rules?: string;
}

/** Lists of kinds and causes may grow. */
export interface Obstacle {
  kind: "no-right" | "blocked" | "in-check" | "through-check" | "into-check" | "attacks-enemy" | (string & {});
  square?: Square;
  by?: Square[];
  /** Those of `by` that are pinned, and attack all the same. */
  pinned?: Square[];
  cause?: "king-moved" | "rook-moved" | "rook-captured" | "leap-used" | "setup" | "step-one-needed" | (string & {});
  /** The move that cost the right, such as `4. Ke2`. */
  move?: string;
  text: string;
}

/** Looks like an obstacle and is not. */
export interface Harmless {
  kind: "rook-attacked" | "rook-crosses-attack" | "earlier-check" | (string & {});
  square?: Square;
  by?: Square[];
  text: string;
}

/** One special move of the rule set, legal or not. */
export interface Castle {
  /** `O-O`, `Kg1` or `Kb1/Re1`, with no `+` or `#`. */
  notation: string;
  /** `null` for a leap that ends on the e-file. */
  wing: "kingside" | "queenside" | null;
  king: Step;
  /** `null` if no rook takes part, or none is known. */
  rook: Step | null;
  pawn?: Step;
  gives?: "check" | "mate";
  /** True exactly when there are no obstacles. */
  legal: boolean;
  obstacles: Obstacle[];
  harmless: Harmless[];
}

export interface Explanation {
  rules: string;
  fen: string;
  /** For the side to move, kingside first. */
  castles: Castle[];
  /** What the reader assumed or dropped. */
  notes: string[];
}

/** An act of the player's hand. Two squares under `touch` are touched at once. */
export type HandAction =
  | { touch: Square | [Square, Square] }
  | { place: [Square, Square] }
  | { adjust: Square }
  | { hands: 1 | 2 }
  | { clock: boolean };

export interface Incident {
  fen?: string;
  rules?: string;
  touchMove: "fide" | "uscf" | "uscf-variation";
  actions: HandAction[];
}

export interface Ruling {
  /** The moves that may still be made, in SAN with no `+` or `#`. Empty once one is played. */
  allowed: string[];
  played: string | null;
  /** The article, such as `FIDE 4.4.2`. */
  rule: string;
  text: string;
  penalty: string | null;
  directorDecides: boolean;
}

/** What every function and method rejects with. */
export interface CastlingError extends Error {
  code: string;
}

export interface CastlingBoardElement extends HTMLElement {
  /** Asking for it wakes the board. */
  readonly ready: Promise<void>;
  /** The current FEN; `null` until the board is ready and has a position. */
  readonly position: string | null;
  explain(): Promise<Explanation>;
  /** Takes SAN or coordinates, and rejects with the reason if the move is illegal. */
  play(move: string): Promise<void>;
  undo(): Promise<void>;
  reset(): Promise<void>;
}

export interface CastlingEventMap {
  "castling-move": CustomEvent<{ move: string; fen: string; castle: Castle | null }>;
  "castling-refused": CustomEvent<Castle>;
  "castling-ruling": CustomEvent<Ruling>;
  "castling-error": CustomEvent<{ code: string; message: string }>;
}

declare global {
  interface HTMLElementTagNameMap {
    "castling-board": CastlingBoardElement;
  }
  interface GlobalEventHandlersEventMap extends CastlingEventMap {}
}
