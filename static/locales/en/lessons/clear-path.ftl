lesson-clear-path = Clear the way

lesson-clear-path_crowded = Why not castle on the very first move?
    .then = Every square between king and rook must be empty.

lesson-clear-path_blockers = Two pieces crowd your kingside. Now look at the other side.
    .hint = Look at every square between the king and the rook on a1.
    .then = Three here and two there. That is why castling kingside is often quicker.

lesson-clear-path_clear = Your knight is out. Only one piece is still in the way.
    .ask = Move your bishop, and then castle.
    .hint = The pawn on g3 has opened a door for the bishop.
    .then = A piece in the way only makes you wait. You can castle later.

lesson-clear-path_black-empty = You are Black, and you are planning ahead.
    .hint = The rook needs room too, not just the king.

lesson-clear-path_b8 = Your bishop and queen have come out.
    .hint = Follow the rook's trip as well as the king's.
    .then = The king never visits b8, but the rook must pass over it.

lesson-clear-path_b1 = Now White has the same trouble.
    .hint = Who is still at home between your king and the rook on a1?
    .then = With b1 empty, the rook can get through.

lesson-clear-path_enemy = A white knight has landed on g8. Could your king castle and gobble it up?
    .then = Castling never captures, and it never jumps over an enemy.

lesson-clear-path_ready = Look along your back rank, to the left and to the right.
    .hint = Has every piece left the squares between king and rook?
