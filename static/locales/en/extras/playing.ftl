### A game against the computer.

opponent-to-move = The computer plays { NAME($side) }, and it is its turn.
opponent-waits = The computer is waiting while you look back. Go to the last move to play on.
let-opponent-move = Let the computer move
draw-by-repetition = The same position has appeared three times. The game is a draw.
draw-by-fifty-moves = Fifty moves have passed with no capture and no pawn move. The game is a draw.
draw-by-dead-material = Neither side has enough pieces left to give checkmate. The game is a draw.
draw-is-modern = This is today's rule, which we use here so that the game has an end.

goal-castle = Your goal: castle your king.
goal-reached = You castled on move { $number }. Well done! You can play on, or look back.
goal-lost = You cannot castle any more in this game. Undo lets you try again.
goal-too-late = The game ended before you castled.
review-help = Choose a moment to see it on the board.
moment-passed-up = Move { $number }: { NAME($side) } could have played { MOVE(NAME($moves, list: "or")) }
new-game = Start a new game
opponent-plays = { $side ->
        [white] The computer plays White.
       *[black] The computer plays Black.
    }
