### What check.html answers. The visitor is spoken to.

which-colour = Which colour were you?
# A button.
colour-choice = { CAPITAL(NAME($side)) }
# A button, for whoever chose the wrong colour.
i-was = I was { NAME($side) }
reply-yes = Yes
reply-no = No
how-in-an-app = To castle in an app, move the king, not the rook: drag it two squares towards the rook, or onto the rook.

## A game's story: one of the six after `when-`, and then perhaps `story-open` and the last four. $when is one of these three.

when-at = at move { $number }
when-from = from move { $number }
when-between = from move { $first } to { $last }
story-crossing = { CAPITAL($when) } { $attackers } attacked { $square }, which your king would have to cross.
story-landing = { CAPITAL($when) } { $attackers } attacked { $square }, where your king would land.
story-in-check = { CAPITAL($when) } your king was in check from { $attackers }, and you cannot castle out of check.
story-blocked = { CAPITAL($when) } { $men } stood in the way, so you could not castle { NAME($wing) }.
story-open = { CAPITAL($when) } you could castle { NAME($wing) }.
story-too-late = At move { $number } it was too late to castle { NAME($wing) }.
story-king-moved = At move { $number } your king moved, so you lost the right to castle.
story-rook-moved = At move { $number } that rook moved, so you could no longer castle with it.
story-rook-captured = At move { $number } that rook was captured, so you could no longer castle on that side.
story-castled = At move { $number } you castled { NAME($wing) }.
strip = Your castling, move by move
# $wing is its title, and $outlook is one such as "Not now".
strip-stretch = { $wing }, { $when }: { $outlook }

## A position with no moves before it. Each of the four after `wing-title` stands under the title of a wing.

wing-title = { $title }
lone-must-have-moved = Nothing on the board stops it. If it was refused on your turn, your king or that rook must have moved before, even if it came back.
lone-king-moved = Never again: your king has moved.
lone-rook-moved = Never again: that rook has moved.
lone-not-your-turn = Not now: the other king is in check, so it is not your turn.
lone-ask-king = Has your king ever moved?
lone-ask-rook = Has your { NAME($wing) } rook ever moved?
lone-mend = If a piece is wrong, tap its square.
lone-what-on = What is on { $square }?
lone-other-colour = Change colour
lone-set-up = Edit and play on

## A screenshot.

picture-yours = The board in your picture
picture-doubts = { $count ->
        [one] We are not sure of the circled square. Tap what is on it.
       *[other] We are not sure of the { $count } circled squares. Tap what is on each.
    }
picture-turn = The board is the other way up
picture-no-board = We found no chessboard in that picture. We can read a screenshot that shows the whole board, but not a photograph. For a real board, choose “Wooden board”.
picture-too-large = That picture is over our limit of { $megabytes } MB or { $megapixels } megapixels. A screenshot is smaller.
picture-not-opened = This browser cannot open that picture. Try a screenshot, as PNG or JPEG.
picture-reader-missing = Our picture reader did not load. Check your connection, and try again.

## A wooden board. Each question has a picture of a Yes, and then the answer to a Yes.

interview-lead = Look at your board. We ask at most { $total } questions, and each picture is only an example.
interview-wing = Which rook do you want to castle with?
interview-step = Question { $number } of { $total }
interview-example = An example
interview-back = Back
interview-other-rook = Try the other rook
interview-moved = Has your king or that rook ever moved in this game, even if it came back?
interview-has-moved = Never again with that rook. If only the rook has moved, you may still castle with the other one.
interview-between = Is there any piece between your king and that rook?
interview-is-between = Not now: all the squares between them must be empty. You may castle later.
interview-check = Is your king in check right now?
interview-is-check = Not now: you cannot castle out of check. If you block it or capture, and leave your king at home, you may castle later.
interview-attacked = Does an enemy piece attack { NAME($squares, list: "or") }, the two squares next to your king on that side?
interview-is-attacked = Not now: your king may not cross an attacked square or land on one. You may castle later.
interview-allowed = You may castle! Move the king two squares first, and then the rook over it. It does not matter if the rook is attacked, or if your king was in check earlier.
