### .truth, for the pupil, mends the misconception. .belief, for the teacher, is what the pupil seems to think.

misconception-wrong-landing =
    .truth = The king goes two squares, and the rook lands on the square it crossed.
    .belief = Puts king or rook on the wrong square

misconception-king-return-restores =
    .truth = A king that has moved cannot castle, even if it comes back.
    .belief = Thinks a king that came back may castle

misconception-rook-return-restores =
    .truth = Only a rook that has never moved can castle.
    .belief = Thinks any rook in the corner may castle

misconception-one-rook-ends-both =
    .truth = When one rook moves, the other can still castle.
    .belief = Thinks one rook's move ends all castling

misconception-only-kings-path =
    .truth = Every square between king and rook must be empty.
    .belief = Thinks only the king's path must be empty

misconception-out-of-check-allowed =
    .truth = You cannot castle out of check.
    .belief = Thinks you may castle out of check

misconception-through-check-allowed =
    .truth = The king cannot cross an attacked square.
    .belief = Thinks the king may cross an attack

misconception-into-check-allowed =
    .truth = The king cannot land in check.
    .belief = Overlooks a check on the landing square

misconception-pinned-cannot-attack =
    .truth = A pinned piece still attacks.
    .belief = Thinks a pinned piece does not attack

misconception-attacked-rook-forbids =
    .truth = An attacked rook may castle.
    .belief = Thinks an attacked rook forbids it

misconception-attacked-rook-path-forbids =
    .truth = The rook may cross an attacked square.
    .belief = Thinks an attack on b1 or b8 forbids it

misconception-earlier-check-forbids =
    .truth = An earlier check does not stop you from castling.
    .belief = Thinks an earlier check forbids it

misconception-mixes-notation =
    .truth = O-O is kingside, and O-O-O is queenside.
    .belief = Mixes up O-O and O-O-O

misconception-misreads-board =
    .truth = Look at every enemy piece: one small shift can change the answer.
    .belief = Misreads which squares are attacked

misconception-rook-first-allowed =
    .truth = Touch the king first. Touching the rook first can cost you the castle.
    .belief = Thinks the rook may be touched first

misconception-illegal-castle-binds-nothing =
    .truth = After an illegal castle, the king must move if it can.
    .belief = Thinks any move may follow an illegal castle

misconception-diagram-is-position =
    .truth = A position repeats only if the castling rights are the same.
    .belief = Ignores castling rights in a repetition

misconception-cannot-be-prevented =
    .truth = You can stop a castle by attacking the king's path.
    .belief = Does not see how to stop a castle

misconception-cannot-give-check =
    .truth = Castling may give check, and even mate.
    .belief = Thinks castling may not give check

misconception-always-modern =
    .truth = The king's special move was different in other times and places.
    .belief = Thinks the rule was always today's

misconception-home-squares-in-960 =
    .truth = In Chess960, king and rook castle from wherever they start.
    .belief = Thinks Chess960 needs the usual squares

misconception-always-assumed =
    .truth = In a problem, castling is not allowed if you can prove that the right was lost.
    .belief = Thinks a problem always allows castling
