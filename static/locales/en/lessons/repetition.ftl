lesson-repetition = The same position?

lesson-repetition_dance = When the same position appears three times, a player can claim a draw. Let's make one come back.
    .ask = Move your knight to f3, and then back to g1.
    .then = That is the second time that this position has appeared.

lesson-repetition_third = The knights have danced out and back again.
    .hint = How often have you seen this position with White to move?

lesson-repetition_rook-dance = You are Black, and you could castle now. Try a dance with your rook instead.
    .ask = Move your rook to g8, and then back to h8.
    .then = Every piece is back where it was.

lesson-repetition_different = The picture is the same. Is the position?
    .then = A castling right is lost, so the position is new.

lesson-repetition_blocked = Here your bishop is in the way, so you could not castle yet anyway.
    .ask = Move your rook to g1, and then back to h1.
    .then = This is a new position too. It is the right that counts, even when you cannot use it yet.

lesson-repetition_miles = Tilburg, 1986. You are Tony Miles, playing Anatoly Karpov. Your king and rooks have not moved.
    .ask = Move your rook to a4, and then back to a8.
    .then = The players then did the same dance once more.

lesson-repetition_karpov = Karpov saw this picture after his moves 22, 24 and 26. He called for a draw.
    .hint = Did Black have the same rights all three times?
    .then = Karpov's claim failed, and it cost him minutes on his clock. The players agreed to a draw anyway.

lesson-repetition_claim = Miles could have made a correct claim, by telling the arbiter his next move.
    .ask = Play the move that really does bring a position back for the third time.
    .hint = What did Black play on moves 22 and 24?
    .then = Each time the rook stood on a4, it could no longer castle. So those three really are the same.
