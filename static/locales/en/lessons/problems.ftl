lesson-problems = Chess detectives

lesson-problems_convention = A chess problem comes with no list of moves. So solvers agree that castling is allowed, unless you can prove that the right was lost.
    .ask = May we assume that White can still castle kingside?
    .hint = Is there anything here that proves a king or rook has moved?
    .then = Working out the past from a position is called retro analysis.

lesson-problems_loyd-clue = This is based on Sam Loyd's 1859 problem. White is to move, so Black just moved.
    .ask = What did Black move?
    .option-1 = The king or the rook
    .option-2 = The pawn on a7
    .option-3 = The pawn on c7
    .hint = Where do Black's pawns start the game?
    .then = Both pawns are still at home, so neither has ever moved.

lesson-problems_loyd-proof = Now look from Black's side. The king and rook stand where they began, but you have a clue.
    .ask = May we assume that Black can still castle queenside?
    .hint = What was Black's last move?
    .then = You have proved something about a game that you never saw!

lesson-problems_loyd-mate = Now use your proof. Black cannot escape by castling.
    .ask = Give checkmate in two moves.
    .hint = Take your queen to one corner, so that she can reach the opposite one.
    .then = The first move of a solution is called the key.

lesson-problems_haas = Haas, 1976, asked solvers to add White's king. With it on b5, Black's last move can only have been by king or rook.
    .ask = Find the key to a mate in two.
    .hint = Capture something with your rook.
    .then = Next, moving your bishop can uncover checkmate. Black cannot castle away.

lesson-problems_count = We do not know who made this one. Black's pawns took all 14 missing pieces, and none on the last move. So White's last move was by king or rook.
    .hint = You cannot castle, but your rook can reach the same square.
    .then = Castling looks like mate too, but counting captures proved it illegal.

lesson-problems_oudot = In this helpmate by Oudot, 1960, Black helps White to mate. Counting captures shows that White last moved the king or the a1 rook, so White cannot castle.
    .ask = Move your queen to b2, and then your king to c2.
    .then = You lost, and that solves the problem!

lesson-problems_box = We made the next three puzzles for you. Both your rooks are to the right of your king. How did the one from a1 get there?
    .then = The pawns kept that rook in, so it had to cross e1. Your king must have moved to let it by.

lesson-problems_intruder = There is a white rook on a8! White has all eight pawns, so it is not a promoted one. How did it get in?
    .then = Its only way in was up the h-file and across e8. Your king had to step aside.

lesson-problems_promotion = Count White's rooks. Three! One of them used to be a pawn, and it had to get through your pawns.
    .then = The pawn's only door was d7, where it gave check. Nobody took it, so your king must have moved.

lesson-problems_queen = Now you look for clues. Black's queen is out on h4, but look at the pawns that she left behind.
    .hint = How did the queen get out of d8?
    .then = The bishop and the pawns shut her in, so her only door was e8. Your king must have moved to let her out.

lesson-problems_spare = Not every diagram hides a secret. Here some pieces are missing, and some pawns have moved.
    .hint = Could Black's queen and bishops get out with the king at home?
    .then = Without a proof, castling is allowed.

lesson-problems_odd-and-even = Nothing has been captured, and it is Black's turn. So White has made one move more than Black.
    .ask = May we assume that White can still castle kingside?
    .hint = Has each side made an odd or an even number of moves?
    .then = Only the king had room to waste a move, by walking in a triangle.

lesson-problems_loyd-long = Here is a version of another Loyd problem of 1859. Black has just moved a king or a rook, so Black can castle on one side at most. Suppose it is the queenside.
    .ask = Find the key to a mate in two.
    .hint = Send your queen up her file to guard c8.

lesson-problems_loyd-short = Now suppose that Black can only castle kingside.
    .ask = Find the key this time.
    .hint = Use the long diagonal to guard f8.
    .then = The full answer needs both parts, one for each possible past. That is called partial retro analysis.

lesson-problems_langstaff-moved = This problem by Langstaff, 1922, also has two pasts. In the first, Black has just moved the king or the rook.
    .ask = Give checkmate in two moves.
    .hint = First bring your king closer, to guard f7.

lesson-problems_langstaff-pawn = In the other past, Black's pawn has just gone from g7 to g5. Black may still castle, but you get a special move too.
    .ask = Give checkmate in two moves.
    .hint = Capture en passant. Later, a pawn gives mate.

lesson-problems_hultberg = Hultberg, 1944. If the rook on f3 was promoted, Black cannot castle. If not, White cannot. When only one side can have the right, the first to castle gets it.
    .ask = Claim your right, and then give checkmate.
    .hint = Prove that the right is yours by using it.
    .then = Rhf1 looks as good, but then Black would castle first. This idea is called retro-strategy.

lesson-problems_lapierre = In this problem by Lapierre, too, only one side can still have a right. It all depends on where the rook on d4 came from.
    .ask = Claim your right, and then give checkmate.
    .hint = Get a second rook onto the d-file, and claim the right as you do it.
    .then = If you can castle, your h1 rook never got out. So the rook on d4 was promoted, and that disturbed Black's king or rook.

lesson-problems_vertical = Last comes a joke. Staugaard published the idea in 1907, and Tim Krabbé made this version in the 1970s, from an idea of Max Pam's.
    .ask = Push your e-pawn twice, and make it a rook.
    .then = Your king has never moved, and nor has your new rook. Hmm!

lesson-problems_punchline = The joke is to castle up the board: king to e3, and the new rook to e2, with checkmate!
    .ask = May you do that in a real game?
    .option-1 = No, castling goes along the first rank
    .option-2 = Yes, if the rook is new
    .option-3 = Yes, if it gives checkmate
    .hint = Where must the king and rook stand to castle?
    .then = King and rook must both be on their starting squares. Vertical castling is only a problem maker's joke.
