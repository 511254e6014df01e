### Touch-move. A ruling is what happened, and then its outcome.

ruling-nothing-touched = You have touched nothing.
ruling-touched = You touched { $man }.
ruling-cannot-move = { CAPITAL($man) } has no legal move.
ruling-cannot-be-taken = { CAPITAL($man) } cannot be captured.
ruling-king-then-rook = You touched the king and then the rook.
ruling-both-at-once = You touched king and rook at once.
ruling-two-at-once = You touched the pieces on { $one } and { $other } at once.
ruling-castle-illegal = You touched king and rook, but that castling is illegal.
ruling-king-stuck = That castling is illegal, and the king has no other move.
ruling-rook-then-king = You touched the rook before the king.
ruling-stuck-rook-first = The rook that you touched before the king cannot move.
ruling-adjusted = You said “I adjust” first, so that touch does not count.
ruling-let-go = You have let go of the piece.
ruling-king-let-go = You have put the king down.
ruling-rook-put-down = You have put the rook on its castling square.
ruling-both-let-go = Both pieces are down.
ruling-man-goes-back = That move is illegal, and the piece goes back.
ruling-castle-goes-back = The pieces go back.
ruling-rook-let-go = You let go of the rook before the king moved.
ruling-king-may-follow = The rook went first, but the king may still follow before the clock is pressed.
ruling-king-followed = The king followed the rook before the clock was pressed.
ruling-two-hands-us = We know of no US rule against using two hands.
ruling-two-hands-warned = A move must be made with one hand, though there is no penalty before the clock is pressed.
ruling-two-hands-punished = Using two hands and pressing the clock is punished like an illegal move.
ruling-two-hands-mate = Checkmate ends the game at once, and there is no penalty for using two hands.
ruling-two-hands-stalemate = Stalemate ends the game at once, and there is no penalty for using two hands.
ruling-illegal-and-clock = You get a penalty for pressing the clock after an illegal move, and the move is taken back.
ruling-clock-too-soon = The clock was pressed before the move was made.
ruling-clock-without-move = Pressing the clock without moving is punished like an illegal move.
ruling-pawn-left = Leaving a pawn on the last rank and pressing the clock is an illegal move, and the pawn becomes a queen.
ruling-not-that-move = You may not play that move.

## An outcome follows from the sentence before it. .besides is for where it does not.

outcome-stands = So { MOVE($san) } stands.
    .besides = { MOVE($san) } stands.
outcome-free = So you may play any legal move.
    .besides = You may play any legal move.
outcome-free-but-no-castle = So you may play any legal move except castling with that rook.
    .besides = You may play any legal move except castling with that rook.
outcome-no-move = The game is over.
    .besides = The game is over.
outcome-must-move = So you must move { $man }.
    .besides = You must move { $man }.
outcome-must-move-or-castle = So you must move { $man } or castle with it.
    .besides = You must move { $man } or castle with it.
outcome-must-capture = So you must capture { $man }.
    .besides = You must capture { $man }.
outcome-must-choose = So your move must involve one of them.
    .besides = Your move must involve one of them.
outcome-must-play = So you must play { MOVE($san) }.
    .besides = You must play { MOVE($san) }.
outcome-must-castle = So you must castle.
    .besides = You must castle.
outcome-must-place = So you must now bring { $man } to { $square }.
    .besides = You must now bring { $man } to { $square }.
outcome-rook-must-follow = So the rook must follow.
    .besides = The rook must follow.
outcome-pawn-may-follow = So move a pawn one square, or press the clock to leap alone.
    .besides = Move a pawn one square, or press the clock to leap alone.
outcome-must-promote = So you must choose what the pawn becomes.
    .besides = You must choose what the pawn becomes.

##

arbiter-decides = The rules are not clear here, so the arbiter decides.
director-decides = The rules are not clear here, so the tournament director decides.
code-borrowed = We use today's touch-move rules for this kind of chess.
penalty-lead = Penalty:
penalty-fide = Your opponent gets 2 more minutes (1 in rapid or blitz). If it happens again you lose, or draw if your opponent cannot mate.
penalty-us = Your opponent probably gets 2 more minutes. We could not confirm this in the rulebook.

article-fide = FIDE { $number }
article-us = US Chess { $number }
article-us-variation = US Chess { $number }, Variation I
article-us-unconfirmed = US Chess { $number } (unconfirmed)
article-us-none = US Chess (no article found)

## The controls.

at-a-real-board = At a real board
adjust = I adjust
adjust-now = Now tap the piece that you want to straighten.
two-hands = Two hands
press-clock = Press the clock
grab-both = King and { $square } at once
# Heads what another code would rule.
under-code = { NAME($code) }:
same-ruling = The same ruling.
what-the-variation-is = The variation is the older US rule, which a tournament may use in place of the main one.

## On the card of a move about which the arbiter knows more than the position

king-may-follow = Not lost yet: the king may still follow its rook, until the clock is pressed.
barred-by-touch = Not now: the touch-move rule says you must play another move.
barred-by-touch-condition = You touched a piece, so you must play another move

## A move that is noticed only later.

ruling-late-goes-back = In standard play, the game goes back to just before the illegal move, however late it is noticed, unless the game is over.
ruling-late-game-over = The game is over, so the illegal move can no longer be taken back.
ruling-late-stands = In rapid or blitz with no arbiter watching, an illegal move stands once the opponent has replied, unless both players agree to put it right.
ruling-late-us-goes-back = The illegal move was one of that player's last ten, so the game goes back to just before it.
ruling-late-us-stands = The illegal move was more than ten moves ago, so it is too late to take it back.
ruling-claim-lapsed = The move was legal, and only broke the touch-move rule. Your opponent has since touched a piece, so it is too late to claim.
penalty-fast = Your opponent gets 1 more minute. If it happens again you lose, or draw if your opponent cannot mate.
game-went-on = The game went on anyway. What would a FIDE arbiter do?
act-play-too-soon = No move has been made yet, so none can follow.
act-play-impossible = That move lands on a king or on the player's own piece, so no game can go on from it.
act-after-play = Only another “play” may follow a “play”.
