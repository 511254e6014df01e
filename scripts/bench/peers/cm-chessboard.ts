import { Chess, type Square } from "chess.js";
import { Chessboard, INPUT_EVENT_TYPE } from "cm-chessboard/src/Chessboard.js";
import { Accessibility } from "cm-chessboard/src/extensions/accessibility/Accessibility.js";
import { Markers } from "cm-chessboard/src/extensions/markers/Markers.js";
import "cm-chessboard/assets/chessboard.css";
import "cm-chessboard/assets/extensions/markers/markers.css";

for (const element of document.querySelectorAll<HTMLElement>(".board")) {
  const game = new Chess(element.dataset.fen);
  const extensions = [{ class: Markers }, { class: Accessibility, props: { keyboardMoveInput: true } }];
  const { bottom } = element.dataset;
  const forPicture = bottom && { orientation: bottom[0], style: { pieces: { file: "pieces/staunty.svg" } } };
  const board = new Chessboard(element, { position: game.fen(), assetsUrl: "/cm-assets/", extensions, ...forPicture });
  board.enableMoveInput((event: { type: string; squareFrom: Square; squareTo: Square }): boolean | undefined => {
    if (event.type === INPUT_EVENT_TYPE.moveInputStarted) {
      const moves = game.moves({ square: event.squareFrom, verbose: true });
      board.addLegalMovesMarkers(moves);
      return moves.length > 0;
    }
    if (event.type !== INPUT_EVENT_TYPE.movingOverSquare) board.removeLegalMovesMarkers();
    if (event.type !== INPUT_EVENT_TYPE.validateMoveInput) return undefined;
    try {
      game.move({ from: event.squareFrom, to: event.squareTo, promotion: "q" });
    } catch {
      return false;
    }
    Promise.resolve(board.state.moveInputProcess).then(() => board.setPosition(game.fen(), true));
    return true;
  });
}
