lesson-through-check = Not through check

lesson-through-check_cross = You are not in check, and g1 is safe. What could go wrong?
    .then = The king may not dash across an attacked square. Your rook would land there too, so it never castles into an attack.

lesson-through-check_three = Think of the king's trip as stepping stones.
    .hint = Where does the king start, what does it cross, and where does it stop?

lesson-through-check_mend = The bishop on a6 need not spoil your game.
    .hint = Put something on the diagonal between a6 and f1.
    .then = You only had to wait. Once the attack is blocked or goes away, you can castle.

lesson-through-check_spot = You are Black. Attackers can be a long way off.
    .hint = Follow the diagonals that lead to f8.

lesson-through-check_d8 = Your king and rooks have not moved. Check the king's two trips.
    .hint = White's rook on d1 looks all the way up its file.
    .then = The rook on d1 guards d8, so only the kingside was open.

lesson-through-check_d1 = Now it is White's turn to look both ways.
    .hint = The king would cross d1 on one side and f1 on the other.

lesson-through-check_last-rook = White has moved the kingside rook. The one on a1 has never moved.
    .hint = Which square would the king cross?
    .then = Having the right is not enough. The trip must be safe as well.

lesson-through-check_stop = Do you remember the bishop's trick? Now you can play it yourself.
    .hint = Aim a bishop at f8.
    .then = Black's king must wait in the middle.
