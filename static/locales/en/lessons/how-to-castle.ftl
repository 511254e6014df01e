lesson-how-to-castle = How to castle

lesson-how-to-castle_short = Castling is the one move where two of your pieces move at once. Move your king two squares towards the rook, and the rook hops over it.
    .ask = Move White's king from e1 to g1.
    .hint = Drag the king, or tap it and then tap g1.
    .then = Your king is tucked away, and your rook is ready to help.

lesson-how-to-castle_long = You can castle on the queen's side too. That rook is further away, but the king still goes just two squares.
    .hint = Count two squares from e1 towards the rook on a1.
    .then = The king always goes two squares. Only the rook's trip is longer.

lesson-how-to-castle_black-short = Now you are Black, and the board is turned round. The kingside is on your left.
    .hint = Take the king from e8 to g8.

lesson-how-to-castle_landing = The rook always lands on the square that the king has just crossed.
    .hint = The king goes two squares from e8. The rook lands next to it, nearer the middle.

lesson-how-to-castle_black-long = On this board there is a second way to castle: put your king onto its rook.
    .then = At a real board, always move the king first, and then the rook.
