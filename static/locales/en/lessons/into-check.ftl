lesson-into-check = Not into check

lesson-into-check_land = You have pushed your f-pawn, and your path is clear.
    .then = No move may leave your king in check, and castling is no different. Remember all three: never out of, through, or into check.

lesson-into-check_mend = The bishop on c5 is still staring at g1.
    .hint = Can you put something on d4?
    .then = With the diagonal shut, g1 is safe.

lesson-into-check_black-three = You are Black. Before you castle, always check the king's whole trip.
    .hint = Start, middle and finish.
    .then = Is one of them under attack here?

lesson-into-check_g8 = Now find your king a home.
    .hint = The g-file has no pawns on it.
    .then = White's rook guards g8, so you went the other way.

lesson-into-check_black-long = Here is a new position. The long trip has its danger spots too.
    .hint = Count only the squares that the king uses.

lesson-into-check_c8 = You know what to check. Your king and rooks have not moved.
    .hint = Look down the c-file and the g-file.

lesson-into-check_c1 = You are White again, with both rights.
    .hint = Follow the diagonal that ends on c1.
    .then = The kingside is still open.

lesson-into-check_everything = You can never castle kingside, and the queenside looks awful. How many things can be wrong at once?
    .then = Four reasons! Any one of them would be enough.

lesson-into-check_stop = You are Black, and White is ready to castle.
    .hint = White's f-pawn has left a gap. Aim through it at g1.
