lesson-strategy = When and where to castle

lesson-strategy_why = The pawns have gone from the e-file. Your king is standing in an open road!
    .then = One move did two jobs. Your king left the middle, and your rook came closer to it.

lesson-strategy_rook-work = After a short castle, your king guards all three pawns in front of it. The rook often needs one more move to find work.
    .ask = Put a rook on the file that has no pawns.
    .hint = It is the file that your king has left.
    .then = Short is usually a little safer than long: the king is nearer the edge.

lesson-strategy_long = A long castle takes more getting ready, because the queen must leave too. But it has a reward.
    .ask = Castle so that your rook lands on a file with no pawns.
    .hint = Where does the rook land on each side?
    .then = Your rook is at work straight away.

lesson-strategy_tidy = From c1, your king does not guard the pawn on a2.
    .ask = Move your king so that it does.
    .hint = One step towards the corner.
    .then = Players often make this tidy move after a long castle. In many games both players castle short. It is rare for both to go long.

lesson-strategy_choose = You are Black, and both castles are legal. A good house needs a good roof.
    .ask = Castle on the side where your pawns give better shelter.
    .hint = One side has a hole where a pawn used to be.

lesson-strategy_opposite = You are Bobby Fischer, playing Larsen in 1958. This opening is called the Sicilian Dragon.
    .ask = Castle on the opposite side from Black's king.
    .hint = Black's king is on the kingside.
    .then = This is called opposite castling. Now each player can send pawns at the enemy king without opening up their own.

lesson-strategy_storm = Now you are Larsen, and the race is on.
    .ask = Charge with your b-pawn: first to b5, then to b4.
    .then = Fischer charged with his h-pawn and g-pawn on the other side, and he won the race.

lesson-strategy_lost = White gave up a bishop on f7 a few moves ago.
    .hint = Which piece took that bishop?
    .then = All is not lost. The king can walk to the same shelter.

lesson-strategy_by-hand = Getting there by ordinary moves is called castling by hand, or artificial castling.
    .ask = Bring your rook to f8, and then your king to g8.
    .hint = Rook first, or the king will shut it in.
    .then = It was slower, but it looks just as if you had castled.

lesson-strategy_by-hand-white = Your king had to capture on f1, and now it shuts in your rook.
    .ask = Push your g-pawn one square, and then step your king in behind it.
    .hint = The pawn makes room on g2.
    .then = Your king has a home, and your rook can come out once the knight moves.
