### The board, its tools and its panel.

to-move = { NAME($side) } to move.
in-check = { NAME($side) } is in check.
checkmate = Checkmate! { NAME($winner) } wins.
stalemate = Stalemate. The game is a draw.
fivefold = The same position has stood five times. The game is a draw.
nothing-to-move = { NAME($side) } has nothing to move. Undo to try again.
played = { NAME($side) } played { MOVE($san) }.
castled = { NAME($side) } castled { NAME($wing) }: { MOVE($san) }.
loses-wing = With this move { NAME($side) } loses the right to castle { NAME($wing) }, for the rest of the game.
loses-both-wings = With this move { NAME($side) } loses the right to castle on either side, for the rest of the game.
loses-leap = With this move { NAME($side) } loses the leap, for the rest of the game.
picked-up = Picked up the { NAME($role) } on { $square }.
goes-back = The { NAME($role) } goes back to { $square }.
not-your-man = That piece is { NAME($side, form: "whose") }.

choose-promotion = Choose what the pawn becomes.
choose-king = Choose where the king goes.
choose-rook = Choose where the rook goes.
choose-rook-or-step = To castle, choose a rook. For a plain step, choose the king.
choose-pawn = Choose a pawn to step as well, or the king to leap alone.

## For screen readers.

chessboard = Chessboard
shown-castle = The board shows the king setting off from { $from } to { $to }.
board-keys = Arrow keys move. Enter picks a piece up and puts it down. Escape cancels.
# The square's name, its man, and whatever else there is to say of it.
square-label = { NAME($parts, list: "commas") }
square-empty = empty
square-half-made = move not finished
square-choice = choose { NAME($role) } here
square-target = possible move
placement = { NAME($side) }: { NAME($groups, list: "semicolons") }.
placement-group = { NAME($role) } { NAME($squares, list: "commas") }
# $title is a wing, or the square to which the king goes.
summary-title = { $title }.
summary-brief = { $title }: { $outlook }.
chip-outlook = : { $outlook }
check-met = Yes:
check-broken = No:
check-aside = Note:
turn-done = Done:
turn-next = Next:

## Tools and headings.

undo = Undo
reset = Reset
flip = Flip
cancel = Cancel
watch-again = Watch again
previous-move = Previous move
next-move = Next move
moves = Moves
start = Start
notes = How the text was read
castling-of = { NAME($side, form: "whose") } castling
leap-of = { NAME($side, form: "whose") } leap
both-wings = Both sides
see-move = See { MOVE($san) }
look-at = Look at { NAME($side) }
start-number = Chess960 start
shuffle = Shuffle
two-turns = The two turns

## A rule set's card, and the comparison.

reconstruction = reconstruction
reconstructed-rules = { $rules } (reconstruction)
card-place = Where
card-date = When
card-reading = Our reading
card-sources = Sources
comparison = This position under other rules
compare-open = Open here: { MOVE(NAME($moves, list: "commas")) }.
compare-none-open = Nothing is open here.
compare-does-not-fit = This position cannot arise under these rules.

## Repetition. $moments are the three at which the diagram has stood.

repeated = The same position has stood three times ({ $moments }), so a draw can be claimed.
repeated-but-for-castling = This diagram has stood three times ({ $moments }), but no draw can be claimed for it: the castling rights differed, because { NAME($side) } lost the right to castle { NAME($wing) } with { MOVE($san) }.
repeated-but-for-leap = This diagram has stood three times ({ $moments }), but no draw can be claimed for it: the rights differed, because { NAME($side) } gave up the leap with { MOVE($san) }.
repeated-but-for-en-passant = This diagram has stood three times ({ $moments }), but no draw can be claimed for it: the first time, a pawn could be taken en passant.
claim-with = { NAME($side) } can claim correctly by announcing { MOVE($san) }.
