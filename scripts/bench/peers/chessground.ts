import { Chessground } from "@lichess-org/chessground";
import type { Config } from "@lichess-org/chessground/config";
import { Chess, parseUci } from "chessops";
import { chessgroundDests } from "chessops/compat";
import { makeFen, parseFen } from "chessops/fen";
import "@lichess-org/chessground/assets/chessground.base.css";
import "@lichess-org/chessground/assets/chessground.brown.css";
import "@lichess-org/chessground/assets/chessground.cburnett.css";

for (const element of document.querySelectorAll<HTMLElement>(".board")) {
  const position = Chess.fromSetup(parseFen(element.dataset.fen ?? "").unwrap()).unwrap();
  const state = (): Config => ({
    fen: makeFen(position.toSetup()),
    turnColor: position.turn,
    check: position.isCheck(),
    movable: { free: false, color: position.turn, dests: chessgroundDests(position) },
  });
  const board = Chessground(element, state());
  const after = (from: string, to: string): void => {
    const move = parseUci(from + to);
    if (move) position.play(move);
    board.set(state());
  };
  board.set({ movable: { events: { after } } });
  if (element.dataset.bottom) {
    board.set({ orientation: element.dataset.bottom === "black" ? "black" : "white", lastMove: ["g1", "f3"] });
    board.setShapes([{ orig: "c1", dest: "g5", brush: "green" }]);
  }
}
