lesson-history = How castling grew up

lesson-history_knight-leap = In Sanskrit chess and on the Malay peninsula, a king could jump like a knight once a game. Our leap rules are reconstructions: best guesses from old clues.
    .ask = Today this is checkmate. Leap out of it!
    .hint = Move your king as if it were a knight.

lesson-history_north-african = In North Africa, hiding the king took two turns. This is a reconstruction too.
    .ask = Step your king up to e7. Then put it onto the rook on h8.
    .then = The king gets the corner, and the rook gets the king's old square.

lesson-history_two-square = By the 13th century, a king in Europe could leap two squares on its first move. In our reconstruction it may jump over its own pieces.
    .ask = Leap from e8 to g6.
    .then = No rook was needed. The king went alone.

lesson-history_medieval = For England, Spain and France, our reconstruction has six leaps: c1, c2, d3, e3, f3 and g1. No capturing, and no leaping out of check or over it.
    .ask = Leap to the square where a king lands in today's short castle.
    .hint = Two squares towards h1.
    .then = Oops! The rook stayed behind, shut in its corner.

lesson-history_lombardy = In Lombardy, in Italy, the king could leap even further. The old clues disagree, so this is another reconstruction.
    .ask = Leap three squares, from e8 to b8.
    .then = We also allow h8 and a7, though a7 is doubtful.

lesson-history_which = Different places had different rules, so a traveller had to ask.
    .hint = Is g3 among the six medieval leaps?

lesson-history_king-and-pawn = In Germany and Italy, some players moved a pawn in the same turn as the leap. Here is our reconstruction.
    .ask = Leap to g1, and then move the pawn to h3.
    .then = Your king has a new home, with a window.

lesson-history_why = The old queen moved just one square diagonally, and the old bishop jumped two. By the late 1400s they had today's powers. See what that did!
    .hint = Your queen and bishop both aim at f7.
    .then = The middle had become a dangerous place, and castling grew up as a way out. The Asian forms of chess have no castling.

lesson-history_lucena = Lucena's book of 1497 and the Göttingen manuscript show a clever plan that takes two turns. Our rules for it are a reconstruction.
    .ask = Move your rook to f1. Then leap over it to g1.
    .then = Does that look familiar? Join the two turns, and you have castling.

lesson-history_free = Italy had free castling until the late 1800s. King and rook passed each other and chose their squares. You are Dubois, in Rome in 1844.
    .ask = Castle with your king to b1 and your rook to e1.
    .then = There were 16 ways to castle. We know these rules from the written laws themselves.

lesson-history_free-attack = Free castling had one catch.
    .ask = Try to castle with your king to g8 and your rook to e8.
    .then = So in Italy, castling could never give check.

lesson-history_dates = In the end, one way of castling won: the way that you know.
    .ask = France settled on it in 1620. When do you think England did?
    .option-1 = 1640
    .option-2 = 1240
    .option-3 = 1940
    .hint = England was a little later.
    .then = So today's rule is about four hundred years old.
