lesson-famous-games = Famous castles

lesson-famous-games_lasker-right = London, 1912. Edward Lasker has given up his queen to chase George Thomas's king down the board.
    .hint = Has White's king or the rook on a1 ever moved?
    .then = Keep that in mind.

lesson-famous-games_lasker-hunt = You are Lasker. Keep chasing that king!
    .ask = Check with your bishop on e2, and then with your rook on h2.
    .then = Black's king has walked all the way to your back rank.

lesson-famous-games_lasker-mate = Lasker ended the game with Kd2, checkmate. There was just one other way to do it.
    .ask = Find the checkmate that Lasker did not play.
    .hint = Move your king and your rook at once.
    .then = Castling can give check, and even checkmate.

lesson-famous-games_morphy = New Orleans, 1850. Paul Morphy began without his queen's rook, to give his opponent a chance. Now look where Black's king is!
    .hint = Your rook on h1 could attack along the back rank, but your king is in its way.
    .then = What a finish! The game has also been published with the date 1858.

lesson-famous-games_day-chase = Lugano, 1968. You are Lawrence Day, and Lodewijk Prins's king is on the run.
    .ask = Give check with your queen on e4.
    .then = Day wrote that Prins gave up here. But game collections show how it could have gone on.

lesson-famous-games_day-mate = In those extra moves, White's king is chased into your corner. Ke7 would be checkmate, but there is a grander way.
    .ask = Give checkmate by castling.
    .hint = You have one rook left.
    .then = A lovely ending, even if it was probably never played at the board.

lesson-famous-games_first-castle = Dublin, 1973. You are Wolfgang Heidenfeld, playing Nick Kerins. Remember this move!

lesson-famous-games_second-castle = Much later in the same game, your king has wandered back to e1. The rook on a1 looks ready.
    .then = Heidenfeld really did castle a second time, and the game went on! It was illegal, and he lost anyway.

lesson-famous-games_late = This is Bobotsov against Ivkov, 1966. It is already move 46!
    .hint = Is there any rule about how late you may castle?
    .then = Bobotsov castled here. A right never runs out with time.
