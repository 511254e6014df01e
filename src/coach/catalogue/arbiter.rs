use crate::coach::arbiter::Code;

entries! {
    so(lead, outcome) = "{lead}, so {outcome}";
    and(lead, outcome) = "{lead}, and {outcome}";
    not_allowed(why) = "not that move: {why}";
    director_decides(ruling) = "{ruling}; this case is not settled, and the director decides";
    code_borrowed(ruling) = "{ruling} (the modern code is borrowed for these rules)";

    NOTHING_TOUCHED = "you have touched nothing";
    you_touched(man) = "you touched {man}";
    cannot_move(man) = "{man} has no legal move";
    cannot_be_taken(man) = "{man} cannot be captured";
    KING_THEN_ROOK = "you touched the king and then the rook";
    BOTH_AT_ONCE = "you touched king and rook at once";
    CASTLE_IS_ILLEGAL = "you touched king and rook but that castling is illegal";
    KING_IS_STUCK = "that castling is illegal and the king has no other move";
    ROOK_THEN_KING = "you touched the rook before the king";
    STUCK_ROOK_THEN_KING = "the rook that you touched before the king cannot move";
    ADJUSTED = "saying “I adjust” first binds nothing";
    LET_GO = "you have let go of the piece";
    KING_LET_GO = "you have put the king down";
    BOTH_LET_GO = "both pieces are down";
    MAN_GOES_BACK = "that move is illegal and the piece goes back";
    CASTLE_GOES_BACK = "the pieces go back";
    ROOK_LET_GO = "the rook was let go before the king moved";
    KING_MAY_FOLLOW = "the rook went first, but the king may still follow before the clock is pressed";
    KING_FOLLOWED = "the king followed the rook before the clock was pressed";
    TWO_HANDS_US = "we know of no US rule against using two hands";
    TWO_HANDS_WARNED = "a move must be made with one hand, though there is no penalty before the clock is pressed";
    TWO_HANDS_PUNISHED = "using two hands and pressing the clock is punished like an illegal move";
    ILLEGAL_AND_CLOCK = "pressing the clock after an illegal move costs a penalty and the position is put back";
    CLOCK_TOO_SOON = "the clock was pressed before the move was made";

    stands(mv) = "{mv} stands";
    FREE = "you may play any legal move";
    FREE_BUT_NO_CASTLE = "you may play any legal move except castling with that rook";
    NO_MOVE = "the game is over";
    must_move(man) = "you must move {man}";
    must_move_or_castle(man) = "you must move {man} or castle with it";
    must_capture(man) = "you must capture {man}";
    must_play(mv) = "you must play {mv}";
    MUST_CASTLE = "you must castle";
    must_place(man, square) = "you must now bring {man} to {square}";
    MUST_FOLLOW = "the rook must follow";
    PAWN_MAY_FOLLOW = "step a pawn, or press the clock to leap alone";
    MUST_PROMOTE = "you must choose what the pawn becomes";

    FIDE_PENALTY = "Your opponent gets 2 more minutes (1 in rapid play). A second time loses the game, or draws it if your opponent cannot mate.";
    US_PENALTY = "Your opponent probably gets 2 more minutes. We could not confirm this in the rulebook.";

    no_such_square(name) = "There is no square {name} on this board.";
    empty_square(square) = "The square {square} is empty.";
    already_made(mv) = "The move {mv} is already made; only the clock may be pressed.";
    in_action(number, problem) = "Action {number}: {problem}";
    UNKNOWN_ACTION = "An action is one of touch (one or two squares), place (two squares), adjust (one square), hands (1 or 2) and clock.";

    ARBITER = "At a real board";
    ADJUST = "I adjust";
    ADJUST_NOW = "Now tap the piece that you want to straighten.";
    TWO_HANDS = "Two hands";
    CLOCK = "Press the clock";
    grab_both(square) = "King and {square} at once";
    penalty(penalty) = "Penalty: {penalty}";
    HALF_MADE = "move not finished";

    claimable(moments) = "The same position has stood three times ({moments}), so a draw can be claimed.";
    only_looks_repeated(moments, why) = "This diagram has stood three times ({moments}), but no draw can be claimed for it: {why}.";
    castling_differed(side, wing, mv) = "the castling rights differed, because {side} lost the right to castle {wing} with {mv}";
    leap_differed(side, mv) = "the rights differed, because {side} gave up the leap with {mv}";
    EN_PASSANT_DIFFERED = "the first time, a pawn could be taken en passant";
    claim_with(side, mv) = "{side} can claim correctly by announcing {mv}.";
}

#[derive(Clone, Copy)]
pub enum Article {
    Adjust,
    Touched,
    TouchedEnemy,
    Stuck,
    RookOnly,
    RookFirst,
    KingThenRook,
    KingThenRookIllegal,
    Released,
    CastleReleased,
    IllegalCastle,
    OneHand,
    TwoHandsPenalty,
    IllegalMove,
}

pub fn code(code: Code) -> &'static str {
    match code {
        Code::Fide => "FIDE",
        Code::Uscf => "US Chess",
        Code::UscfVariation => "US Chess variation",
    }
}

pub fn article(under: Code, article: Article) -> String {
    let (fide, us) = match article {
        Article::Adjust => ("4.2.1", "10A (unconfirmed)"),
        Article::Touched => ("4.3.1", "10B"),
        Article::TouchedEnemy => ("4.3", "10B"),
        Article::Stuck => ("4.5", "10B"),
        Article::RookOnly => ("4.3.1", "10I2"),
        Article::RookFirst => ("4.4.2", "10I2"),
        Article::KingThenRook => ("4.4.1", "10I1"),
        Article::KingThenRookIllegal => ("4.4.3", "10I1"),
        Article::Released => ("4.7", "9A"),
        Article::CastleReleased => ("4.7.2", "9C"),
        Article::IllegalCastle => ("4.7.2", "10I1"),
        Article::OneHand => ("4.1", "(no article found)"),
        Article::TwoHandsPenalty => ("7.5.4", "(no article found)"),
        Article::IllegalMove => ("7.5.1, 7.5.5", "11D (unconfirmed)"),
    };
    match under {
        Code::Fide => format!("FIDE {fide}"),
        Code::UscfVariation if us == "10I2" => "US Chess 10I2, Variation I".into(),
        _ => format!("US Chess {us}"),
    }
}
