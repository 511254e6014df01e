lesson-out-of-check = Not out of check

lesson-out-of-check_escape = The bishop on b4 gives check. Castling looks like a quick way to run!
    .then = You must deal with the check in another way.

lesson-out-of-check_block = You could step aside, but then you would never castle.
    .hint = Put a pawn or a piece in the bishop's way.

lesson-out-of-check_after = Say you blocked with the pawn, and the bishop went away. Your king has not moved.
    .hint = Take the king two squares towards h1.
    .then = A check stops castling only while it lasts.

lesson-out-of-check_queen = You are Black. Both paths are clear, and your king and rooks have never moved.
    .hint = Where is White's queen looking?
    .then = A check shuts both doors at once.

lesson-out-of-check_knight = Some attackers are harder to see than others.
    .hint = Which piece can jump to e1?
    .then = You cannot block a knight. Nothing can take this one, so your king must move and lose its right.

lesson-out-of-check_back-rank = White's rook checks you along the back rank. Can you run the other way?
    .then = The squares behind your king are on the same line of fire, but the check is reason enough.

lesson-out-of-check_give-check = Black is about to castle. Get in first!
    .ask = Give check with a rook.
    .hint = The e-file has no pawns on it.
    .then = Black must answer the check first, and castling is not an answer.
