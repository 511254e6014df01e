lesson-variants = Castling in other games

lesson-variants_both-move = In Chess960 the back rank is shuffled, but king and rook still end on their usual castling squares. To castle, put your king onto its rook.
    .hint = Put the king onto the rook on g1.
    .then = That is the first of four forms: both pieces move.

lesson-variants_swap = You are Black. Your king needs g8, and your rook needs f8.
    .hint = Put the king onto the rook next to it.
    .then = The second form: they swap places.

lesson-variants_king-only = This rook is already on f1.
    .hint = Put the king onto the rook on f1.
    .then = The third form: only the king moves.

lesson-variants_rook-only = And this king is already on g8.
    .hint = Put the king onto the rook on h8.
    .then = The fourth form: only the rook moves.

lesson-variants_blocked = Nothing stands between your king and the rook on a1.
    .hint = Where would each of them land?
    .then = The landing squares must be free too.

lesson-variants_attacked-rook = Black's rook attacks f1. In ordinary chess, that would stop you.
    .then = Your king never crossed f1. Now Black can take your rook at once, which never happens after ordinary castling.

lesson-variants_capablanca = Capablanca chess has ten files and two new pieces, the archbishop and the chancellor. On this wide board the king castles three squares.
    .hint = Count three squares from f1.

lesson-variants_capablanca-long = A longer trip means more to check.
    .hint = The king starts on f8 and goes three squares.

lesson-variants_apothecary-classic = Aurelian Florea suggested six castles for his Apothecary games. The king steps diagonally back, then runs along the edge. This is our reconstruction, in the Classic game.
    .ask = Castle with your king to i1 and your rook to h1.
    .hint = The king goes by g1 and h1.
    .then = It was only a suggestion. The later game does not use it.

lesson-variants_apothecary-modern = Apothecary Modern has dragons and griffins, and the same six castles. After the shorter trip, the rook may stop one square further from the king.
    .ask = Castle with your king to d10 and your rook to f10.
    .hint = Move the king to d10, and then choose the rook's square.
    .then = That one is called a spread castle.
