use crate::chess::Rules;
use crate::coach::course::Misconception::{self, *};

entries! {
    NOT_A_SET = "This is not a Castling Lab set.";
    SET_TOO_LARGE = "The set is larger than the limit of 1 MB.";
    SET_CUT_SHORT = "The set is damaged: it ends too soon.";
    set_damaged(line, column) = "The set is damaged at line {line}, column {column}.";
    set_is_newer(version) = "The set has version {version}, and needs a newer Castling Lab.";
    bad_field(name) = "The set is damaged: “{name}” is missing or has the wrong kind of value.";
    too_many_items(count) = "A set may have 200 items at most, and this one has {count}.";
    bad_item(number, why) = "Item {number}: {why}";
    no_lesson(topic) = "There is no lesson called “{topic}”.";
    BAD_QUIZ_COUNT = "A quiz must have from 1 to 200 questions.";
    LINK_DAMAGED = "This link was cut short or changed on its way. Ask for it again, and copy all of it.";

    loses_right(mv, side) = "{mv}: {side} loses a right";
    is_barred(number, side, mv) = "Move {number}: an attack bars {side}'s {mv}";
    about_to_castle(side, mv) = "{side} is about to play {mv}";
    NEXT_MOMENT = "Next moment that matters";
    NO_MOMENTS = "Nobody castles here, no right is lost, and no attack bars a castle.";

    PALETTE = "Pieces to place";
    MOVE_TOOL = "Move pieces";
    ERASE_TOOL = "Remove pieces";
    RULES = "Rules";
    TO_MOVE = "To move";
    RIGHTS = "Castling rights";
    LEAP = "leap";
    EMPTY_BOARD = "Kings and rooks";
    START_POSITION = "Start position";
    placed(piece, square) = "Put a {piece} on {square}.";
    removed(piece, square) = "Removed the {piece} from {square}.";

    the_answer(words) = "Answer: {words}.";
    NO_SQUARE = "no square";
    DRAW_ARROW = "Arrow";
    WIPE = "Wipe";
    HOW_TO_DRAW = "Drag to draw an arrow. Tap to draw a circle.";
    WORKSHEET = "Castling worksheet";
    ANSWER_KEY = "Answer key";
    PUPIL_NAME = "Name:";
    DRAW_MOVE = "Draw an arrow for each piece that moves.";
    page_of(number, count) = "Page {number} of {count}";

    CODES_TOO_LARGE = "The list is larger than the limit of 1 MB.";
    no_code(line, words) = "Line {line} has no code: “{words}”";
    code_mistyped(line, words) = "The code on line {line} is mistyped: “{words}”";
    code_is_newer(line) = "The code on line {line} needs a newer Castling Lab.";
}

pub fn rules_name(rules: Rules) -> String {
    let card = super::card(rules);
    if card.is_reconstruction { format!("{} ({})", card.name, super::RECONSTRUCTION) } else { card.name.into() }
}

pub const CSV_COLUMNS: [&str; 4] = ["Pupil", "Quiz", "Right", "Questions"];

/// For the teacher: what the pupil seems to think.
pub fn belief(misconception: Misconception) -> &'static str {
    match misconception {
        WrongLanding => "Puts king or rook on the wrong square",
        KingReturn => "Thinks a king that came back may castle",
        RookReturn => "Thinks any rook in the corner may castle",
        OneRookEndsBoth => "Thinks one rook's move ends both rights",
        OnlyKingsPath => "Thinks only the king's path must be empty",
        OutOfCheck => "Thinks you may castle out of check",
        IgnoresCrossing => "Thinks the king may cross an attack",
        IgnoresLanding => "Overlooks a check on the landing square",
        PinnedCannotAttack => "Thinks a pinned piece does not attack",
        AttackedRook => "Thinks an attacked rook forbids it",
        AttackedRookPath => "Thinks an attack on b1 or b8 forbids it",
        EarlierCheck => "Thinks an earlier check forbids it",
        MixesNotation => "Mixes up O-O and O-O-O",
        MisreadsBoard => "Misreads which squares are attacked",
        RookFirst => "Thinks the rook may be touched first",
        IllegalCastleIsFree => "Thinks an illegal castle binds nothing",
        DiagramIsPosition => "Ignores castling rights in a repetition",
        CannotBePrevented => "Does not see how to stop a castle",
        CannotGiveCheck => "Thinks castling may not give check",
        AlwaysModern => "Thinks the rule was always today's",
        HomeSquaresIn960 => "Thinks Chess960 needs the usual squares",
        AlwaysAssumed => "Thinks a problem always allows castling",
    }
}
