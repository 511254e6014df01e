### What an exercise asks, and what it says of an answer.

## Where $wing is none, the move is no orthodox castle, and goes by $san, such as Kg1.

ask-try = { $wing ->
        [none] Try to play { MOVE($san) }, and watch what happens.
       *[other] Try to castle { NAME($wing) }, and watch what happens.
    }
ask-can = { $wing ->
        [none] Can { NAME($side) } play { MOVE($san) } now?
       *[other] Can { NAME($side) } castle { NAME($wing) } now?
    }
ask-why = { $wing ->
        [none] { NAME($side) } wants to play { MOVE($san) }. Does anything stop it?
       *[other] { NAME($side) } wants to castle { NAME($wing) }. Does anything stop it?
    }
ask-mark-safe = { $wing ->
        [none] Mark every square that must be safe for { NAME($side) } to play { MOVE($san) }.
       *[other] Mark every square that must be safe for { NAME($side) } to castle { NAME($wing) }.
    }
ask-mark-empty = { $wing ->
        [none] Mark every square that must be empty for { NAME($side) } to play { MOVE($san) }.
       *[other] Mark every square that must be empty for { NAME($side) } to castle { NAME($wing) }.
    }
ask-mark-attackers = { $wing ->
        [none] { NAME($side) } wants to play { MOVE($san) }. Mark the enemy pieces that stop it. There may be none.
       *[other] { NAME($side) } wants to castle { NAME($wing) }. Mark the enemy pieces that stop it. There may be none.
    }
ask-mark-blockers = { $wing ->
        [none] { NAME($side) } wants to play { MOVE($san) }. Mark the pieces that are in the way. There may be none.
       *[other] { NAME($side) } wants to castle { NAME($wing) }. Mark the pieces that are in the way. There may be none.
    }
ask-mark-landing = { $wing ->
        [none] { NAME($side) } is about to play { MOVE($san) }. Mark the squares where the pieces land.
       *[other] { NAME($side) } is about to castle { NAME($wing) }. Mark the squares where the pieces land.
    }

## The other questions.

ask-mark-destinations = Mark every square that { NAME($side, form: "whose") } king can reach now with its special move.
ask-castle = Castle for { NAME($side) }, wherever it is allowed.
ask-leap = Make a leap with { NAME($side, form: "whose") } king.
ask-castle-on-wing = Castle { NAME($wing) } for { NAME($side) }.
ask-play = Play { MOVE($san) } for { NAME($side) }.
ask-mate = Give checkmate for { NAME($side) }.
ask-stop = Find a move for { NAME($side) } that stops { NAME($other) } from castling { NAME($wing) } next.
ask-open = Find a move that gets { NAME($side) } ready to castle { NAME($wing) }.
ask-keep-rights = Find a move for { NAME($side) } that keeps the right to castle.
ask-allowed-move = Make a move that the arbiter allows.
ask-wings = On which side can { NAME($side) } castle now?
ask-right = Look through the moves. Does { NAME($side) } still have the right to castle { NAME($wing) }?
ask-duty = What does the arbiter say, under { NAME($code) } rules?
ask-era = Which rules let { NAME($side, form: "whose") } king go to { $square } in one move?
ask-draw = Look through the moves. Can a draw be claimed because this position has appeared three times?
ask-assumed = This is a chess problem, with { NAME($side) } to move. May we assume that { NAME($castler) } can still castle { NAME($wing) }?
under-rules = The rules here: { $rules }.
lost-right-earlier = { NAME($side) } lost the right to castle { NAME($wing) } earlier.
lost-leap-earlier = { NAME($side) } lost the leap earlier.
pawn-has-just-stepped = A pawn has just gone from { $from } to { $to }.

## What a player did before the arbiter is asked. .next is for every act but the first.

deed-touch = { NAME($side) } touches { $man }.
    .next = Then { NAME($side) } touches { $man }.
deed-touch-both = { NAME($side) } touches { $men } at once.
    .next = Then { NAME($side) } touches { $men } at once.
deed-place = { NAME($side) } moves { $man } to { $square } and lets go.
    .next = Then { NAME($side) } moves { $man } to { $square } and lets go.
deed-adjust = { NAME($side) } says “I adjust” and straightens { $man }.
    .next = Then { NAME($side) } says “I adjust” and straightens { $man }.
deed-two-hands = { NAME($side) } takes the king in one hand and the rook in the other.
    .next = Then { NAME($side) } takes the king in one hand and the rook in the other.
deed-clock = { NAME($side) } presses the clock.
    .next = Then { NAME($side) } presses the clock.

## Answers to choose from.

option-yes = Yes
option-no = No
option-queenside-only = Queenside only
option-kingside-only = Kingside only
option-both-sides = Both sides
option-neither-side = Neither side
option-must-castle = You must castle
option-must-move-king = You must move the king
option-must-move-rook = You must move the rook
option-any-move = Play any legal move
option-no-right = The king or the rook has moved
option-blocked = A piece is in the way
option-in-check = The king is in check
option-through-check = The king would cross an attacked square
option-into-check = The king would land in check
option-rook-attacked = The rook is attacked
option-rook-path-attacked = The rook would cross an attacked square
option-earlier-check = The king was in check before
option-attacks = It would attack an enemy piece
option-nothing = Nothing: it is allowed
option-is-right = (correct)
option-is-wrong = (your answer, wrong)
no-square = no square

## After an answer.

right = Correct!
wrong = Not quite.
try-again = Try again.
keep-going = Good. Keep going!
done-as-asked = Done. The arbiter says:
follow-arrow = Follow the arrow.
follow-hand = Watch the hand, then do the same.
stray-touch = You touched { $man }.
stray-place = You moved { $man } to { $square }.
due-touch = The next step was to touch { $man }.
due-place = The next step was to move { $man } to { $square }.
due-button = The next step was to press “{ $button }”.
not-that-act = That is not what was asked, so we start over.
other-wing = That is the { NAME($tried) }, and we want the { NAME($asked) }.
# Without MOVE, so that a screen reader says the signs.
written-as = That is castling { NAME($wing) }, which is written { $san }.
costs-a-right = { MOVE($played) } moves the { NAME($role) }, so it can never castle again.
is-no-mate = { MOVE($played) } is legal, but it is not checkmate.
would-do = { MOVE($san) } would do it.
right-is-there = The right to castle has not been lost.
not-three-times = This position has not appeared three times yet.
cited = ({ $article })
rules-named = { $rules }:
is-reconstruction = This is a reconstruction.

## What the pupil did instead of the move that was wanted, and how that one is made. None names a square.

mistake-rook-alone = Only your rook moved.
mistake-king-step = Your king took just one step.
mistake-king-cannot-land = Your king cannot land there.
mistake-other-man = You moved your { NAME($role) }.
mistake-other-side = That is allowed, but we want the other side.
mistake-other-squares = That is allowed, but we want the pieces on other squares.
mistake-not-ordinary = That is your king's special move, but here we need an ordinary one.
mistake-other-square = The { NAME($role) } is the right piece, but it must go to another square.
mistake-wrong-twin = Leave that { NAME($role) } where it is. Another piece must move.
mistake-wrong-man = Leave your { NAME($role) } for now. Another piece must move.
mistake-other-promotion = The pawn goes there, but it must become another piece.
mistake-pawn-alone = Only your pawn moved. Leap with the king first, and then choose the pawn's step.
hint-mate = Now look for checkmate.
hint-role = Now your { NAME($role) } must move.
how-to-castle = To castle, move the king { $count ->
        [2] two squares
        [3] three squares
       *[other] { $count } squares
    } towards the rook.
how-onto-rook = Here you castle by putting the king onto its rook.
how-choose-squares = Here you move the king to its square first, and then choose the rook's.
how-to-leap = Here the king leaps: move it straight to its new square.

## The same verdicts for the first steps, in a few words. $role is the man that is to blame.

plainly-king-moved = Your king has moved, so no more castling.
plainly-rook-moved = That rook has moved, so it cannot castle.
plainly-no-rook = There is no rook on that side.
plainly-not-allowed = You cannot castle on that side.
plainly-blocked = The { NAME($role) } is in the way.
plainly-in-check = The { NAME($role) } gives check. Stop that first.
plainly-through-check = The { NAME($role) } attacks a square your king must cross.
plainly-into-check = The { NAME($role) } attacks the square where your king lands.
plainly-unsafe = Your king would be in check.
plainly-cannot-go = The { NAME($role) } cannot go there.

## A move that the board shows, for screen readers.

shown-move = The board shows { $man } going to { $square } and back.

## Marking squares.

how-to-mark = Choose a square to mark it, and again to clear it.
marked-so-far = Marked: { NAME($squares, list: "commas") }.
some-missing = Some squares are still missing.
some-wrong = At least one marked square does not belong.
squares-safe = Only the king's own squares must be safe: { $squares }.
squares-empty = Every square that king or rook needs must be empty: { $squares }.
squares-landing = The pieces land on { $squares }.
squares-reached = The king can reach { $squares }.
squares-none-open = The king cannot reach any square that way.

## A castle that is noticed only later.

time-standard = This is standard play.
time-rapid = This is rapid, with no arbiter watching.
time-blitz = This is blitz, with no arbiter watching.
opponent-replies = { NAME($side) } makes a move, and only then calls the arbiter.
ask-stands = What does the arbiter do, under { NAME($code) } rules?
option-goes-back = The castling is taken back
option-stands = The castling stands

## The easy quiz, for young children. They always play White.

easy-ask-can = Can you castle now?
easy-ask-castle = Castle!
easy-king-came-back = Your king has moved, and come back.
easy-rook-came-back = Your rook has moved, and come back.
easy-other-rook-moved = One rook has moved. The rook in the corner has not.
easy-earlier-check = Your king was in check before. It has never moved.
plainly-allowed = You can castle. Nothing stops it.

## The answer about one castle. Where $wing is none, the move goes by $san.

can-castle = { $wing ->
        [none] { NAME($side) } can play { MOVE($san) }.
       *[other] { NAME($side) } can castle { NAME($wing) }.
    }
# $reason is one of the because- clauses.
cannot-castle = { $wing ->
        [none] { NAME($side) } can't play { MOVE($san) }, because { $reason }.
       *[other] { NAME($side) } can't castle { NAME($wing) }, because { $reason }.
    }
# $sentence is can-castle or cannot-castle.
right-because = Correct: { $sentence }
wrong-because = Not quite: { $sentence }

## Each ends the sentence cannot-castle, and has no full stop.

because-blocked = { $men } { COUNT($men) ->
        [1] is
       *[other] are
    } in the way
because-in-check = the king is in check from { $attackers }
because-through-check = the king would cross { $square }, which is attacked by { $attackers }
because-into-check = the king would land on { $square }, which is attacked by { $attackers }
because-into-uncovered-check = the move would open a line from { $attackers } to the king on { $square }
because-attacks-enemy = { $own } would then attack { $enemy }, and these rules forbid that
because-step-one-needed = the king must first step forward one square
because-king-moved = the king has moved ({ MOVE($san) })
because-castled = the king has castled already ({ MOVE($san) })
because-rook-moved = that rook has moved ({ MOVE($san) })
because-rook-captured = that rook was captured ({ MOVE($san) })
because-leap-used = the king has used its one leap ({ MOVE($san) })
because-king-not-home = the king is not on its starting square
because-no-rook = there is no rook on { $square }
because-no-right-in-setup = the king or that rook has moved earlier
because-no-leap-in-setup = the king lost its leap earlier
because-rival-castled = the other side has castled ({ MOVE($san) }), and this problem allows only one of the two castles
