/** The attributes of each element, which are also those that a link can carry. */
export const ATTRIBUTES = {
  board: ["fen", "pgn", "rules", "ply", "touch-move", "hints", "orientation", "compare", "problem"],
  lesson: ["topic"],
  quiz: ["topics", "count", "seed"],
};
