lesson-pinned-attackers = Pinned pieces still attack

lesson-pinned-attackers_knight = Black's knight is pinned: if it moved, your queen would attack the king behind it. So can you ignore it?
    .then = The knight guards d1 as well, so it shuts both sides without moving at all.

lesson-pinned-attackers_take = Pinning the knight was not enough.
    .hint = A piece that is off the board attacks nothing.

lesson-pinned-attackers_bishop = Your rook on a1 pins the bishop to its king.
    .hint = Which square on your back rank does the bishop attack?
    .then = The pinned bishop guards f1, but it cannot see your queenside.

lesson-pinned-attackers_rook = You are Black, and your bishop pins White's rook.
    .hint = Forget the pin. Where does that rook point?

lesson-pinned-attackers_queen = Your bishop has made a mighty pin on the long diagonal.
    .hint = Look up the files from f1 and g1. Is anything in between?

lesson-pinned-attackers_pawn = Your rook pins a little pawn on the h-file. Surely that cannot stop a king?
    .then = Pawns attack diagonally, even when they are pinned and the square is empty.

lesson-pinned-attackers_king = Black's king could never step to f1 or g1, because your pieces guard them.
    .hint = Attacking a square is not the same as being allowed to move there.
    .then = A king attacks every square next to it, whether it may go there or not.

lesson-pinned-attackers_use-it = You are in check. Whatever blocks it will be pinned, but it can still be useful.
    .hint = Two pieces can block on a6. Which one would see f1?
    .then = One move, two jobs!
