### What is wrong with a text or a value, and what the reader assumed. The names of attributes and keys stay as they are.

nothing-entered = Nothing was entered. Paste a FEN or a PGN.
text-too-large = The text is larger than the limit of 1 MB. Paste one game or position.
too-many-moves = The game is longer than the limit of 2,000 half-moves.
too-deep = The variations are nested deeper than the limit of 64.
link-without-fen = The link has no FEN in it. Open it, and paste the FEN or PGN instead.
unknown-rules = There is no rule set “{ $id }”. Use { NAME($known, list: "or") }.
# As lichess plays them.
unknown-variant = { $variant ->
        [atomic] We cannot play Atomic. There you castle as usual, but a square next to the enemy king never counts as attacked, and a rook that explodes takes its castling with it.
        [antichess] We cannot play Antichess. It has no castling at all.
        [crazyhouse] We cannot play Crazyhouse. There you castle as usual, but never with a rook that was dropped on the board.
        [horde] We cannot play Horde. There White has no king, so only Black can castle, and does so as usual.
       *[other] We cannot play the variant { $name }.
    }
no-moves = “{ $text }” holds no position and no move. Paste a FEN or a PGN, or name a start as in “chess960 518”.
bad-start-number = There is no Chess960 start { $number }. They are numbered from 0 to 959.
bad-ply = ply must be a whole number from 0 to { $last }, not “{ $value }”.
bad-variation = { $count ->
        [0] This game has no variations, so there is no variation “{ $value }”.
       *[other] variation must be a whole number from 1 to { $count }, not “{ $value }”.
    }
no-position = The board has no position.

## A FEN.

fen-rank-count = The FEN has { $found } ranks instead of { $expected }.
fen-rank-length = Rank { $rank } of the FEN has { $found } squares instead of { $expected }.
fen-rank-sign = Rank { $rank } of the FEN has the unknown sign { $sign }.
fen-turn = The FEN's side to move must be w or b, not “{ $word }”.
fen-rights-letter = The FEN's castling field has the unknown letter { $letter }. Use K, Q, k, q, a rook's file, or -.
fen-en-passant = The FEN's en passant field must be a square or -, not “{ $word }”.
fen-counter = The FEN's move counters must be whole numbers from 0 to 999999, not “{ $word }”.
fen-piece-letter = The FEN has the unknown piece letter { $letter } on { $square }. The { $rules } rules use { $known }.
wrong-size = The position is on a board of { $found }, but { $rules } is played on { $expected }.
would-fit = It would work with the rules { NAME($rules, list: "or") }.
no-king = { NAME($side) } is to move but has no king.
many-kings = { NAME($side) } has { $count } kings instead of 1.
pawn-on-edge = There is a pawn on { $square }, but no pawn can stand on rank { $rank }.
opposite-check = { NAME($checked) } is in check from { $from }, but { NAME($mover) } is to move. Change the side to move.

## A game. $san is a move as it was written, with its number.

unclosed-comment = A comment is not closed: it starts on line { $line } and needs a {"}"}.
unclosed-variation = A variation is not closed: it starts on line { $line } and needs a ).
unclosed-tag = A tag is not closed: it starts on line { $line } and needs a ].
stray-bracket = The { $sign } on line { $line } closes nothing.
move-not-understood = “{ $san }” is not understood. Give a FEN, or moves such as e4, { MOVE("Nf3") } and O-O.
move-letter = { $san } is not understood: the piece letter { $letter } is unknown. The letters are { MOVE($known) }.
move-ambiguous = { $san } is ambiguous: it could mean { MOVE(NAME($moves, list: "or")) }.
move-missing = A move by { NAME($side) } is missing before { $san }.
move-illegal = { $san } is illegal: { NAME($side) } has no piece that can make this move.
move-into-check = { $san } is illegal: the king would be in check.
move-castle-as-king = { $san } is illegal; castling is written { $proper }.
move-no-such-special = { $san } is not a move of { $rules }. Its special moves are written like { MOVE($example) }.
move-illegal-castle = { $san } is illegal.

## A call from a script.

argument-not-object = Pass an object with { NAME($names, list: "commas") }.
argument-not-text = { $name } must be a string, not { $kind }.
actions-not-list = actions must be a list.
in-action = Action { $number }:
act-no-such-square = There is no square { $name } on this board.
act-empty-square = The square { $square } is empty.
act-already-made = The move { MOVE($san) } is already made; only the clock may be pressed.
act-unknown = An action is one of touch (one or two squares), place (two squares), adjust (one square), play, hands (1 or 2) and clock.

## Notes on a text that was read.

note-white-assumed = The FEN does not say whose move it is, so White is to move.
note-rights-assumed = The FEN gives no castling rights, so we assume that kings and rooks on their starting squares have not moved.
note-right-dropped = The castling right { $letter } was dropped: its king or rook is not at home.
note-en-passant-dropped = The en passant square { $square } was dropped: no pawn can capture there.
note-perhaps-shuffled = If this is a Chess960 position, choose the rules chess960 to keep its rights.
note-rules-implied = The position was read under the rules { $rules }.
note-variant-overruled = The text names the variant { $name }, but the chosen rules were used.
note-fen-tag-overruled = The game names another start, but the given position was used.
note-shuffled-start = Chess960 start number { $number }.
note-skipped = This text was skipped: “{ $text }”
note-moves-found = Taken from the text: the moves from { MOVE($first) } to { MOVE($last) }.
note-position-found = Taken from the text: a position with { $count } pieces.
# $words are the first few of them.
note-moves-skipped = { $count ->
        [one] This looks like a move, and was left out: { NAME($words, list: "commas") }.
       *[other] These look like moves, and were left out: { NAME($words, list: "commas") }.
    }
note-more-games = The text holds several games. The first game was loaded.
note-more-positions = The text holds several positions. The first was loaded.
note-stray-bracket = The { $sign } on line { $line } closes nothing, and was skipped.
note-unclosed-tag = The tag { $name } is not closed. It was read to the end of its line.
note-semicolons = The semicolons were read as marks between moves, not as the start of comments.
note-lone-n = An N by itself can mean a knight or a novelty. The move after it was read as { $san }.
note-null-move = { $san } is a null move: it passes the turn and keeps the rights.
note-odd-number = The move numbers jump at { $san }. Check that no move is missing.
note-letter-case = Capitals were corrected, first in { $san }. A small b means the pawn wherever a pawn can make the move.
key-ignored = “{ $key }” means nothing here, and was ignored. The keys are { $names }.
key-mistaken = “{ $key }” means nothing here, so the answer would be about something else. The keys are { $names }.
