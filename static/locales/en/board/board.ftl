### What any board says, and a figure too.

to-move = { NAME($side) } to move.
checkmate = Checkmate! { NAME($winner) } wins.
stalemate = Stalemate. The game is a draw.
nothing-to-move = { NAME($side) } has nothing to move. Undo to try again.
played = { NAME($side) } played { MOVE($san) }.
castled = { NAME($side) } castled { NAME($wing) }: { MOVE($san) }.
picked-up = Picked up the { NAME($role) } on { $square }.
goes-back = The { NAME($role) } goes back to { $square }.
not-your-man = That piece is { NAME($side, form: "whose") }.

choose-promotion = Choose what the pawn becomes.
choose-king = Choose where the king goes.
choose-rook = Choose where the rook goes.
choose-rook-or-step = To castle, choose a rook. For a plain step, choose the king.
choose-pawn = Choose a pawn to step as well, or the king to leap alone.

## For screen readers.

chessboard = Chessboard. Press question mark for its keys.
pieces = Pieces
type-move = Type a move
shown-castle = The board shows the king setting off from { $from } to { $to }.
# Stands between the square's name, its piece, and whatever else there is to say of it.
square-separator = {", "}
square-empty = empty
square-half-made = move not finished
square-choice = choose { NAME($role) } here
square-target = possible move

## Tools and labels.

reset = Reset
watch-again = Watch again
reconstruction = reconstruction

## A wrong attribute. The names of attributes and their values stay as they are.

bad-choice = “{ $value }” is not a value of { $name }. Use { NAME($allowed, list: "or") }.
bad-castle = “{ $value }” is no castle here. Give a side, a wing or both, such as black kingside.
bad-mark = “{ $value }” is no mark on this board. Write an arrow as Ge1g1, and a circle as Rf7.
bad-ranks = ranks must lie between 1 and { $last }, such as 1-4, not “{ $value }”.

# Text that is worded already, such as a teacher's own.
own-words = { $text }
pieces-not-loaded = The picture “{ $address }” did not load. Check the address in pieces, which needs { "{piece}" }.
placement = { NAME($side) }: { NAME($groups, list: "semicolons") }.
placement-group = { NAME($role) } { NAME($squares, list: "commas") }
