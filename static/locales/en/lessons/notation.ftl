lesson-notation = Writing it down

lesson-notation_short = Castling has its own signs. O-O means the short castle, on the kingside.
    .hint = The short trip is towards h1.
    .then = Here is a way to remember: two letters, and the rook goes two squares.

lesson-notation_long = O-O-O means the long castle, on the queenside. The signs are the same for Black.
    .hint = Three letters, so the rook goes three squares.
    .then = Both players have castled now, so neither can do it again.

lesson-notation_zeros = Printed books use zeros: 0-0 and 0-0-0. Computer game files, called PGN, use the capital letter O.
    .ask = Your book says that Black played 0-0. Make that move.
    .hint = Zeros or letters, just count them.

lesson-notation_allgaier = In 1811 a writer named Allgaier brought in the sign 0-0. He used it for both sides, adding r for right or l for left.
    .ask = You are White. Play Allgaier's 0-0l.
    .hint = Castle with the rook on your left.
    .then = Alexandre added 0-0-0 in 1837, and a chess book called the Handbuch took it up in 1843.

lesson-notation_plus = A plus sign after a move means check, and # means checkmate.
    .ask = Play O-O+.
    .hint = Count the letters. Where will the rook land?
    .then = It is the rook that gives the check.

lesson-notation_german = In German, castling is Rochade. Kurze means short, and lange means long.
    .ask = Play the lange Rochade for Black.
    .hint = Which rook has the longer trip?
    .then = The Dutch say rokade, the Poles roszada and the Russians рокировка.

lesson-notation_names = It is roque in French, enroque in Spanish and arrocco in Italian.
    .ask = These words all come from the old name of one piece. Which?
    .option-1 = The rook
    .option-2 = The king
    .option-3 = The queen
    .hint = Say "roque" out loud.
    .then = The rook's name comes from the Persian word rokh.
