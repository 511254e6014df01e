lesson-rights = The right to castle

lesson-rights_king-walk = You start every game with the right to castle. Let's see how easy it is to lose.
    .ask = Move your king to e2, and then back to e1.
    .then = Everything looks just as it did. But is it?

lesson-rights_king-back = Your king is home again, and the way is clear.
    .then = The board does not show everything. What happened earlier counts too.

lesson-rights_king-away = This king has stepped to d1. Neither rook has moved.
    .hint = Which piece is needed for both ways of castling?
    .then = The king castles only from its starting square. One step ends all castling.

lesson-rights_rook-back = Now you are Black. Your rook went from a8 to b8 and came back.
    .then = Going back won't help a rook.

lesson-rights_other-rook = Don't give up yet. You have two rooks!
    .hint = Which rook has never moved?
    .then = A rook's move spoils only its own side.

lesson-rights_captured = You can spoil your opponent's castling. Look along your bishop's long diagonal.
    .ask = Capture a rook.
    .hint = Follow the dark squares from g7.
    .then = White can never castle queenside now. The rook for that side is gone.

lesson-rights_replaced = Black took your rook on h1. Your other rook came round and took the bishop, so a rook stands in the corner again.
    .then = Only the rook that began the game in that corner will do.

lesson-rights_promoted = Your pawn became a new rook, and that rook went to h8. Your king has never moved.
    .hint = One of these rooks has been in its corner all game.
    .then = The old rook on a8 could castle. A promoted rook never can.

lesson-rights_once = White has been busy, and the king stands on e1.
    .hint = Look at White's fourth move.
    .then = Castling is a king move, so you get it only once in a game.

lesson-rights_keep = Check! Think before you reach for your king.
    .hint = Put something between the bishop and your king.
    .then = You are out of check, and you can still castle later.

lesson-rights_force = Here is a trick to use on your opponent.
    .ask = Swap queens, so that Black's king has to move.
    .hint = The d-file is wide open.
    .then = Black's king took back, and can never castle in this game.
