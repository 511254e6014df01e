lesson-myths = Castling myths

lesson-myths_korchnoi = Moscow, 1974. Viktor Korchnoi's rook on h1 was attacked by Karpov's bishop. He was not sure that he could castle, so he asked the arbiter!
    .then = It is allowed, and Korchnoi won the game. Even great players may ask about the rules.

lesson-myths_black-rook = You are Black, and the bishop on b2 attacks your rook. A friend says that this stops you from castling with it.
    .ask = Test your friend's rule: castle kingside.
    .hint = Is any square of the king's own trip attacked?
    .then = Your friend believed a myth. And your rook has escaped, too!

lesson-myths_b8 = This is from the game Chibnall against Patterson, 2015. White's bishop on f4 attacks b8.
    .hint = Does the king ever stand on b8?
    .then = Patterson castled here.

lesson-myths_b1 = Black's rook looks down the b-file at b1.
    .hint = Follow the king, not the rook.
    .then = So b1 must be empty, but it need not be safe.

lesson-myths_all-three = Black attacks a1, b1 and h1, all at once. Be brave!
    .hint = None of those squares is on the king's trip.
    .then = Both sides were open. Only the king's squares matter.

lesson-myths_earlier-check = Another myth says that a king can never castle once it has been in check. Yours was checked on move 3.
    .hint = A knight blocked that check. Did your king move?
    .then = Your king stayed at home, and that is all that matters.

lesson-myths_no-myth = Black was checked on move 3 in this game too.
    .hint = How did Black answer the check?
    .then = It was the king's move that did the damage, not the check.

lesson-myths_trap = In Mattison against Millers, 1926, Black's rook grabbed a pawn on b2. It attacks b1, but you know better than to worry.
    .ask = Find one move that gives check and attacks that rook.
    .hint = Your king would like to be on c1, and your rook on d1.
    .then = Black must answer the check, and then your king can take the rook.
