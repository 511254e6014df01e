/** A square's name, from `a1` to `j10`. */
export type Square = string;

export interface Step {
  from: Square;
  to: Square;
}

export interface InLanguage {
  /** The language of texts, notes, steps and error messages, such as `de`. Without it, English. */
  lang?: string;
}

/** A position, a game, or both. With neither, the rule set's start. */
export interface Source extends InLanguage {
  fen?: string;
  pgn?: string;
  rules?: string;
  /** The language whose piece letters the moves use, such as `nl`. Without it, the reader finds out. */
  letters?: string;
}

export interface Picture extends Source {
  /** The side at the bottom. */
  orientation?: "white" | "black";
  /** The castle whose verdict is drawn, such as `black kingside`. With `""`, the one with most to teach. */
  castle?: string;
  /** Arrows and circles, such as `Ge1g1 Rf7`. */
  marks?: string;
  /** Only these ranks, such as `1-4`. */
  ranks?: string;
}

export interface Problem extends InLanguage {
  fen: string;
  /** Only `standard` is served. */
  rules?: string;
}

/** The attributes that open a board on a game, at one of its moves. */
export type BoardAttributes = Partial<Record<"fen" | "pgn" | "rules" | "ply" | "variation" | "orientation", string>>;

/** Lists of kinds and causes may grow. */
export interface Obstacle {
  kind: "no-right" | "blocked" | "in-check" | "through-check" | "into-check" | "attacks-enemy" | (string & {});
  square?: Square;
  by?: Square[];
  /** Those of `by` that are pinned, and attack all the same. */
  pinned?: Square[];
  cause?:
    | "king-moved"
    | "rook-moved"
    | "rook-captured"
    | "rival-castled"
    | "leap-used"
    | "setup"
    | "step-one-needed"
    | (string & {});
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
  | { clock: boolean }
  /** A whole later move by whoever is then to move, with the clock pressed. */
  | { play: string };

export interface Incident extends InLanguage {
  fen?: string;
  rules?: string;
  touchMove: "fide" | "uscf" | "uscf-variation";
  /** `rapid` and `blitz` have no arbiter for the game. The default is `standard`. */
  timeControl?: "standard" | "rapid" | "blitz";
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
  /** After a completed illegal move, whether it stays on the board. */
  stands?: boolean;
  /** Only from `arbitrate()`, about keys that it ignored. */
  notes?: string[];
}

export type Right = "K" | "Q" | "k" | "q";

export interface Retro {
  /** One for each king and rook that stand at home. */
  rights: {
    right: Right;
    /** `assumed`: no proof was found. */
    status: "disproved" | "assumed";
    steps: string[];
    /** The rights that cannot stand together with this one. */
    excludes?: Right[];
    /** The steps of the proof for each of `excludes`. */
    exclusions?: Partial<Record<Right, string[]>>;
    /** The square on which an en passant capture is possible whenever this right is kept. */
    enPassant?: Square;
  }[];
  /** About keys that were ignored. */
  notes?: string[];
}

export interface Answer {
  /** Of the question or the lesson's step, from 0. */
  index: number;
  topic: string;
  fen: string;
  correct: boolean;
  misconception: string | null;
}

export interface Completion {
  /** `null` for a quiz and for the whole course. */
  topic: string | null;
  correct: number;
  total: number;
  misconceptions: string[];
}

/** Ids of misconceptions. One that the quiz did not ask about is in none of the lists. */
export interface Diagnosis {
  confirmed: string[];
  /** Ruled out by the answers of this quiz. */
  mastered: string[];
  undecided: string[];
}

/** What every function and method rejects with. */
export interface CastlingError extends Error {
  code: string;
}

export interface CommonProperties {
  /** The address of your own pictures, with `{piece}` for `wK`, `bN` and so on. */
  pieces: string | null;
}

export interface FigureProperties {
  /** A position. */
  fen: string | null;
  /** A game, whose last position is shown. */
  pgn: string | null;
  /** The id of a rule set. */
  rules: string | null;
  /** The castle to speak of: a side, a wing or both, such as `black kingside`. */
  castle: string | null;
  /** Your own sentence, above the verdict. */
  caption: string | null;
  /** Arrows and circles, such as `Ge1g1 Rf7`. */
  marks: string | null;
  /** Only these ranks, such as `1-4`. */
  ranks: string | null;
  /** The side at the bottom. */
  orientation: "white" | "black" | null;
  /** When the verdict is shown. */
  hints: "always" | "on-attempt" | "off" | null;
  /** A hand plays the castle as far as it gets. */
  demo: boolean;
}

export interface QuestionProperties {
  /** A position. */
  fen: string | null;
  /** A game, whose last position is asked about. */
  pgn: string | null;
  /** The id of a rule set. */
  rules: string | null;
  /** The castle to ask about: a side, a wing or both, such as `black kingside`. */
  castle: string | null;
  /** What the reader must do. */
  ask: "can" | "why" | "wings" | "play" | "mark" | null;
  /** Your own words, above the question. */
  prompt: string | null;
}

export interface BoardProperties {
  /** A position, or the number of a Chess960 start. */
  fen: string | null;
  /** A game, or a file of games. */
  pgn: string | null;
  /** The language whose piece letters the input uses. */
  letters: string | null;
  /** The id of a rule set. */
  rules: string | null;
  /** The half-move at which the game opens. */
  ply: string | number | null;
  /** The variation in which the game opens, counted from 1. */
  variation: string | number | null;
  /** The code under which an arbiter watches. */
  touchMove: "off" | "fide" | "uscf" | "uscf-variation" | null;
  /** When the verdicts are shown. */
  hints: "always" | "on-attempt" | "off" | null;
  /** The side at the bottom. */
  orientation: "white" | "black" | null;
  /** `game` is for reading an annotated game. */
  layout: "castling" | "game" | null;
  /** The side that the computer plays. */
  opponent: "off" | "white" | "black" | null;
  /** How well the computer plays. */
  level: "1" | "2" | "3" | 1 | 2 | 3 | null;
  /** With `castle`, the player sets out to castle, and the computer to prevent it. */
  goal: "win" | "castle" | null;
  /** The castle to speak of: a side, a wing or both, such as `black kingside`. */
  castle: string | null;
  /** Arrows and circles, such as `Ge1g1 Rf7`. */
  marks: string | null;
  /** A hand plays the castle as far as it gets. */
  demo: boolean;
  /** Shows the position under the other rule sets too. */
  compare: boolean;
  /** Takes the castling rights from the diagram, as problemists do. */
  problem: boolean;
  /** Lets the visitor change the position. */
  editable: boolean;
}

export interface LessonProperties {
  /** One lesson. Without it, the whole course. */
  topic: string | null;
  /** Where the whole course stands: `contents`, `real-game`, `review`, `weak-spots`, `easy-quiz` or a topic. */
  page: string | null;
  /** Plays sounds unless the pupil has muted them. */
  sound: boolean;
}

export interface QuizProperties {
  /** The topics to ask about, separated by spaces, or `weak` for the pupil's weak spots. */
  topics: string | null;
  /** The number of questions. */
  count: string | number | null;
  /** The same seed gives the same questions. */
  seed: string | number | null;
  /** `easy` has few pieces, few words and no notation. */
  level: "easy" | "standard" | null;
  /** Asks what has fallen due for this pupil. */
  review: boolean;
  /** The topic of a lesson to show in place of the result. */
  page: string | null;
  /** Plays sounds unless the pupil has muted them. */
  sound: boolean;
}

export interface CastlingElement extends HTMLElement {
  /** Asking for it wakes the widget. */
  readonly ready: Promise<void>;
}

export interface BoardMethods extends CastlingElement {
  /** The current FEN; `null` until `ready`, also after a new text, and while it has no possible position. */
  readonly position: string | null;
  explain(): Promise<Explanation>;
  /** Takes SAN or coordinates, and rejects with the reason if the move is illegal. */
  play(move: string): Promise<void>;
  undo(): Promise<void>;
  reset(): Promise<void>;
  /** Keeps the game if its moves are legal under those rules, and else the position. */
  switchRules(rules: string): Promise<void>;
  /** The game with its tags, variations and comments, and the moves that were played on the board. */
  toPgn(): Promise<string>;
  toAttributes(): Promise<BoardAttributes>;
}

export interface CastlingEventMap {
  "castling-move": CustomEvent<{ move: string; fen: string; castle: Castle | null }>;
  "castling-position": CustomEvent<{ fen: string; ply: number }>;
  "castling-page": CustomEvent<{ page: string }>;
  "castling-refused": CustomEvent<Castle>;
  "castling-ruling": CustomEvent<Ruling>;
  "castling-answer": CustomEvent<Answer>;
  "castling-complete": CustomEvent<Completion>;
  "castling-diagnosis": CustomEvent<Diagnosis>;
  "castling-error": CustomEvent<{ code: string; message: string }>;
}

export interface CastlingFigureElement extends CastlingElement, FigureProperties, CommonProperties {
  /** The current FEN; `null` until `ready`, also after a new text. */
  readonly position: string | null;
}
export interface CastlingBoardElement extends BoardMethods, BoardProperties, CommonProperties {}
export interface CastlingQuestionElement extends CastlingElement, QuestionProperties, CommonProperties {}
export interface CastlingLessonElement extends CastlingElement, LessonProperties, CommonProperties {}
export interface CastlingQuizElement extends CastlingElement, QuizProperties, CommonProperties {}

declare global {
  interface HTMLElementTagNameMap {
    "castling-figure": CastlingFigureElement;
    "castling-board": CastlingBoardElement;
    "castling-question": CastlingQuestionElement;
    "castling-lesson": CastlingLessonElement;
    "castling-quiz": CastlingQuizElement;
  }
  interface GlobalEventHandlersEventMap extends CastlingEventMap {}
}
