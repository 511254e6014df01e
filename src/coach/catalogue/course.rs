use crate::coach::course::Misconception::{self, *};

entries! {
    step_of(number, count) = "Step {number} of {count}";
    question_of(number, count) = "Question {number} of {count}";
    QUIZ = "Castling quiz";
    COURSE = "Castling course";
    PRACTICE = "Extra practice";
    CONTENTS = "Contents";
    ANSWERS = "Answers";
    CHECK = "Check";
    GO_ON = "Next";
    SKIP = "Skip";
    GO_BACK = "Back";
    SHOW_ME = "Show me";
    SEE_RESULT = "See my result";
    TO_RESULT = "Back to my result";
    TO_LESSON = "Back to the lesson";
    IS_RIGHT = "(correct)";
    IS_WRONG = "(your answer, wrong)";
    hint(words) = "Hint: {words}";
    marked_so_far(squares) = "Marked: {squares}.";
    HOW_TO_MARK = "Choose a square to mark it, and again to clear it.";
    has_men(side, men) = "{side}: {men}.";

    LESSON_DONE = "Lesson finished!";
    COURSE_DONE = "You have finished the whole course!";
    first_try(correct, total) = "You got {correct} of {total} right at the first try.";
    REMEMBER = "Remember";
    LESSON_END = "That was the last step.";
    steps_solved(done, total) = "{done} of {total} steps solved.";
    lessons_done(done, total) = "{done} of {total} lessons finished";
    DO_SKIPPED = "Try the skipped steps";
    next_lesson(title) = "Next lesson: {title}";
    AGAIN = "Start again";
    NEW_QUIZ = "New quiz";
    CLEAR = "Clear my progress";
    REALLY_CLEAR = "Clear it for good?";
    YES_CLEAR = "Yes, clear it";
    KEEP = "No, keep it";
    NOT_SAVED = "Your progress cannot be saved here, but you can carry on.";

    score(correct, total) = "You got {correct} of {total} right.";
    TO_REVIEW = "To review";
    MASTERED = "Mastered";
    NOTHING_TO_REVIEW = "There is nothing to review. Well done!";
    PRACTISE = "Practise these";
    lesson_link(title) = "Lesson: {title}";
    FOR_TEACHER = "Result code for your teacher";
    YOUR_NAME = "Your name";
    COPY = "Copy";
    COPIED = "Copied";

    bad_topic(topic, known) = "There is no lesson called “{topic}”. Use {known}.";
    bad_count(value) = "count is “{value}”, but must be a whole number from 1 to 200.";
    too_many_questions(count) = "A quiz may have 200 questions at most, and this one has {count}.";
    bad_question(number, why) = "Question {number} was left out. {why}";
    QUESTION_WITHOUT_POSITION = "It has neither fen nor pgn.";
}

/// For the pupil: the truth that mends the misconception.
pub fn truth(misconception: Misconception) -> &'static str {
    match misconception {
        WrongLanding => "The king goes two squares, and the rook lands on the square it crossed.",
        KingReturn => "A king that has moved cannot castle, even if it comes back.",
        RookReturn => "Only a rook that has never moved can castle.",
        OneRookEndsBoth => "When one rook moves, the other can still castle.",
        OnlyKingsPath => "Every square between king and rook must be empty.",
        OutOfCheck => "You cannot castle out of check.",
        IgnoresCrossing => "The king cannot cross an attacked square.",
        IgnoresLanding => "The king cannot land in check.",
        PinnedCannotAttack => "A pinned piece still attacks.",
        AttackedRook => "An attacked rook may castle.",
        AttackedRookPath => "The rook may cross an attacked square.",
        EarlierCheck => "An earlier check does not cost the right.",
        MixesNotation => "O-O is kingside, and O-O-O is queenside.",
        MisreadsBoard => "Look at every enemy piece: one small shift can change the answer.",
        RookFirst => "Touch the king first. Touching the rook first can cost you the castle.",
        IllegalCastleIsFree => "After an illegal castle, the king must move if it can.",
        DiagramIsPosition => "A position repeats only if the castling rights are the same.",
        CannotBePrevented => "You can stop a castle by attacking the king's path.",
        CannotGiveCheck => "Castling may give check, and even mate.",
        AlwaysModern => "The king's special move was different in other times and places.",
        HomeSquaresIn960 => "In Chess960, king and rook castle from wherever they start.",
        AlwaysAssumed => "In a problem, castling is not allowed if the past disproves it.",
    }
}
