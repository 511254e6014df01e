lesson-touch-move = Touch it, move it

lesson-touch-move_king-first = In a tournament, a piece that you touch on purpose must move if it can. The referee is called the arbiter, and here the rook will not hop by itself.
    .ask = Put your king on g1, and then your rook on f1.
    .then = King first, rook second, with one hand. That is always safe.

lesson-touch-move_rook-first = Now do it the wrong way round. These are the rules of FIDE, the world chess federation.
    .ask = Tap your rook on h1, and then your king.

lesson-touch-move_pay = You touched the rook and then the king. You cannot undo that.
    .hint = The first piece that you touched has to move, all by itself.
    .then = That rook can never castle now.

lesson-touch-move_finish = You are Black, and you have let go of your king on g8. It is too late to change your mind.
    .hint = The rook still has to cross over.

lesson-touch-move_illegal = White wants to castle, but has not noticed the bishop on c5.
    .hint = Castling is illegal here. Whose move does castling count as?
    .then = Look first, and touch afterwards!

lesson-touch-move_illegal-black = You are Black, and you have touched your king and then your rook. Too late, you see the bishop on a3.
    .hint = You cannot castle, but you did touch the king first.
    .then = One careless touch has cost you castling for the whole game.

lesson-touch-move_stuck = This time White has forgotten the bishop on f1.
    .hint = Can the king move at all?

lesson-touch-move_adjust = Your rook is standing crooked. On your own turn you may straighten it, if you say so first.
    .ask = Press "I adjust", and then tap the rook on h8.
    .then = You can say it in French too: j'adoube.

lesson-touch-move_two-hands = Castling with both hands looks quick. See what a FIDE arbiter thinks.
    .ask = Press "Two hands", put the king on g1 and the rook on f1, and press the clock.

lesson-touch-move_us = The United States has its own rulebook. You may hear that it lets you touch the rook first. You have touched your rook, and then your king.
    .hint = That rulebook changed in 2015.
    .then = Since 2015, the main US rule has agreed with FIDE about this.

lesson-touch-move_us-variation = Some US events still use the older rule, which forgives you. You have touched your rook at one of those.
    .ask = Castle anyway: king to g8, then rook to f8.
    .then = Start with the king, and you never need to ask which rule is in use.

lesson-touch-move_let-go = Here is one last slip. Your fingers let go of the king halfway.
    .ask = Put your king down on f1.
    .then = That was a legal move, so it counts. Hold on until you reach g1!

lesson-touch-move_late = You castled into check, and nobody saw it until three moves later. In standard play, the arbiter still puts everything back.
    .hint = You touched your king first.
    .then = Your opponent also gets two more minutes.

lesson-touch-move_late-blitz = Black has just castled through check, and pressed the clock.
    .hint = With no arbiter watching, the players must look out for themselves.
    .then = So in blitz, speak up before you move.

lesson-touch-move_lapse = White has just castled, but touched the rook first. You may call the arbiter, as long as you have not touched a piece yourself.
    .ask = Tap your knight on g8.
    .then = Now it is too late to complain, and White's castling stands.
