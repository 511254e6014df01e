use crate::notation::Bracket;

entries! {
    NOTHING_ENTERED = "Nothing was entered. Paste a FEN or a PGN.";
    TOO_LARGE = "The text is larger than the limit of 1 MB. Paste one game or position.";
    TOO_MANY_MOVES = "The game is longer than the limit of 2,000 half-moves.";
    TOO_DEEP = "The variations are nested deeper than the limit of 64.";
    LINK_WITHOUT_FEN = "The link has no FEN in it. Open it, and paste the FEN or PGN instead.";
    unknown_rules(id, known) = "There is no rule set “{id}”. Use {known}.";
    unknown_variant(name, known) = "The variant {name} is not supported. Use {known}.";
    no_moves(text) = "“{text}” holds no position and no move. Paste a FEN or a PGN, or name a start as in “chess960 518”.";
    start_number(number) = "There is no Chess960 start {number}. They are numbered from 0 to 959.";
    bad_choice(name, value, allowed) = "“{value}” is not a value of {name}. Use {allowed}.";
    bad_ply(value, last) = "ply must be a whole number from 0 to {last}, not “{value}”.";

    rank_count(found, expected) = "The FEN has {found} ranks instead of {expected}.";
    rank_length(rank, found, expected) = "Rank {rank} of the FEN has {found} squares instead of {expected}.";
    rank_sign(rank, sign) = "Rank {rank} of the FEN has the unknown sign {sign}.";
    bad_turn(word) = "The FEN's side to move must be w or b, not “{word}”.";
    rights_letter(letter) = "The FEN's castling field has the unknown letter {letter}. Use K, Q, k, q, a rook's file, or -.";
    bad_en_passant(word) = "The FEN's en passant field must be a square or -, not “{word}”.";
    bad_counter(word) = "The FEN's move counters must be whole numbers from 0 to 999999, not “{word}”.";

    piece_letter(letter, square, rules, known) = "The FEN has the unknown piece letter {letter} on {square}. The {rules} rules use {known}.";
    wrong_size(found, rules, expected) = "The position is on a board of {found}, but {rules} is played on {expected}.";
    would_fit(problem, rules) = "{problem} It would work with the rules {rules}.";
    no_king(side) = "{side} is to move but has no king.";
    many_kings(side, count) = "{side} has {count} kings instead of 1.";
    pawn_on_edge(square, rank) = "There is a pawn on {square}, but no pawn can stand on rank {rank}.";
    opposite_check(checked, from, mover) = "{checked} is in check from {from}, but {mover} is to move. Change the side to move.";

    stray_bracket(sign, line) = "The {sign} on line {line} closes nothing.";
    not_understood(mv) = "{mv} is not understood. Give a FEN, or moves such as e4, Nf3 and O-O.";
    move_letter(mv, letter, known) = "{mv} is not understood: the piece letter {letter} is unknown. Use the English letters {known}.";
    ambiguous(mv, options) = "{mv} is ambiguous: it could mean {options}.";
    missing_move(side, mv) = "A move by {side} is missing before {mv}.";
    illegal_move(mv, side) = "{mv} is illegal: {side} has no piece that can make this move.";
    illegal_for_check(mv) = "{mv} is illegal: the king would be in check.";
    castle_as_king_move(mv, proper) = "{mv} is illegal; castling is written {proper}.";
    no_such_special(mv, rules, example) = "{mv} is not a move of {rules}. Its special moves are written like {example}.";
    illegal_castle(mv, why) = "{mv} is illegal. {why}";
    NO_POSITION = "The board has no position.";

    WHITE_ASSUMED = "The FEN does not say whose move it is, so White is to move.";
    RIGHTS_ASSUMED = "The FEN gives no castling rights, so each king and rook at home is taken to have its right.";
    right_dropped(letter) = "The castling right {letter} was dropped: its king or rook is not at home.";
    en_passant_dropped(square) = "The en passant square {square} was dropped: no pawn can capture there.";
    PERHAPS_SHUFFLED = "If this is a Chess960 position, choose the rules chess960 to keep its rights.";
    rules_implied(rules) = "The position was read under the rules {rules}.";
    variant_overruled(name) = "The text names the variant {name}, but the chosen rules were used.";
    FEN_TAG_OVERRULED = "The game names another start, but the given position was used.";
    shuffled_start(number) = "Chess960 start number {number}.";
    skipped(text) = "This text was skipped: “{text}”";
    MORE_GAMES = "The text holds several games. The first game was loaded.";
    MORE_POSITIONS = "The text holds several positions. The first was loaded.";
    variations_dropped(count) = "Only the main line was loaded. Variations left out: {count}.";
    null_move(mv) = "{mv} is a null move: it passes the turn and keeps the rights.";
    odd_number(mv) = "The move numbers jump at {mv}. Check that no move is missing.";
    letter_case(mv) = "Capitals were corrected, first in {mv}. A small b means the pawn wherever a pawn can make the move.";
}

pub fn unclosed(bracket: Bracket, line: usize) -> String {
    let (what, sign) = match bracket {
        Bracket::Comment => ("comment", '}'),
        Bracket::Variation => ("variation", ')'),
        Bracket::Tag => ("tag", ']'),
    };
    format!("A {what} is not closed: it starts on line {line} and needs a {sign}.")
}
