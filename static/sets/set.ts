/** The file that src/coach/teacher/set.rs reads and checks. */
export interface TeachingSet {
  format: "castling-lab-set";
  version: 1;
  title: string;
  items: Item[];
}

export interface Position {
  kind: "position";
  rules?: string;
  fen?: string;
  pgn?: string;
  prompt: string;
  ask: boolean;
}

export interface Quiz {
  kind: "quiz";
  topics: string;
  count: number;
  seed: string;
}

export type Item = Position | { kind: "lesson"; topic: string } | Quiz;

export function setOf(title: string, items: Item[]): TeachingSet {
  return { format: "castling-lab-set", version: 1, title, items };
}

export function titleOf(set: TeachingSet): string {
  return set.title.trim() || "Castling";
}
