### The full board: its tools and its panel.

in-check = { NAME($side) } is in check.
fivefold = The same position has appeared five times. The game is a draw.
loses-wing = With this move { NAME($side) } loses the right to castle { NAME($wing) }, for the rest of the game.
loses-both-wings = With this move { NAME($side) } loses the right to castle on either side, for the rest of the game.
loses-leap = With this move { NAME($side) } loses the leap, for the rest of the game.

## For screen readers.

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
flip = Flip
cancel = Cancel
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

reconstructed-rules = { $rules } (reconstruction)
card-place = Where
card-date = When
card-reading = What we assumed
card-sources = Sources
comparison = This position under other rules
compare-open = Allowed here: { MOVE(NAME($moves, list: "commas")) }.
compare-none-open = No castling or leap is allowed here.
compare-does-not-fit = This position cannot arise under these rules.

## Repetition. $moments are the three at which the diagram has stood.

repeated = The same position has appeared three times ({ $moments }), so a draw can be claimed.
repeated-but-for-castling = The board has looked like this three times ({ $moments }), but you cannot claim a draw. The castling rights changed when { NAME($side) } lost the right to castle { NAME($wing) } with { MOVE($san) }.
repeated-but-for-leap = The board has looked like this three times ({ $moments }), but you cannot claim a draw. The position changed when { NAME($side) } gave up the leap with { MOVE($san) }.
repeated-but-for-en-passant = The board has looked like this three times ({ $moments }), but you cannot claim a draw. The first time, a pawn could be taken en passant.
claim-with = { NAME($side) } can claim a draw by announcing the move { MOVE($san) }.

## A verdict in a word or two.

outlook-allowed = Allowed
outlook-not-now = Not now
outlook-never = Never again

## The checklist: short lines, with no full stop.

met-right = King and rook have not moved
met-leap = The king still has its leap
met-step-one = The king has stepped up, and the rook has not moved
met-path-clear = Nothing is in the way
met-no-check = The king is not in check
met-crossing = The king crosses no attacked square
met-landing = The king lands on a safe square
met-no-attack = King and rook land without attacking
broken-right = This castle is ruled out for the rest of the game, even if the pieces go back
broken-leap = The leap is gone for the rest of the game
broken-step-one = The king has not stepped up yet
broken-path = Square { $square } is not empty
broken-check = In check from { $attackers }
broken-crossing = Crosses { $square }, attacked by { $attackers }
broken-landing = Lands on { $square }, attacked by { $attackers }
broken-attack = Lands with an attack on { $enemy }

## A special move that takes two turns.

turn-rook-first = By custom, first bring a rook next to the king.
turn-leap-over = On a later turn, leap over it.
