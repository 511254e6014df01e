import { Chess } from "chess.js";

/** The quickest way that chess.js offers: only the king's moves are generated. */
function mayCastle(fen: string): boolean {
  const game = new Chess(fen);
  return game.moves({ square: game.turn() === "w" ? "e1" : "e8" }).some((move) => move.startsWith("O-O"));
}

Object.assign(globalThis, { mayCastle });
