### What a screen reader says when a key is pressed on a board. The keys are the same in every language.

key-help = The arrow keys go from square to square. Enter picks a piece up and puts it down, and Escape cancels. S says the position, O this square, and L the last move. M says this piece's moves, and Shift M its captures. A says who attacks this square. K, Q, R, B, N and P jump to the next king, queen, rook, bishop, knight or pawn, and with Shift to the one before. A number jumps to that rank. I goes to the field where you type a move.
key-no-such-piece = There is no { NAME($role) } on the board.
key-last-move = Last move: { $piece }, from { $from } to { $to }.
key-no-last-move = There is no last move.
key-moves = Moves: { MOVE(NAME($moves, list: "commas")) }.
key-no-moves = There is no such move from { $square }.
key-attacked = { NAME($side) } attacks { $square } with { $attackers }.
key-not-attacked = { NAME($side) } does not attack { $square }.
key-is-a-hint = That would be a hint, and hints are off here.

## A typed move. $san is what was typed.

type-squares = Type the squares to mark, such as f1 g1.
type-not-understood = “{ $san }” is not a move. Type one such as e4, { MOVE("Nf3") } or O-O.
type-no-such-move = “{ $san }” cannot be played.
type-nothing-moves = No piece can be moved now.
