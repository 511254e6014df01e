### Ready lesson plans. .opening and .closing are the first and the last slide; each line is a paragraph.
### Each line of .timetable is one stage of the lesson, on the teacher's printed page.

ready-plans = Ready lesson plans
print-plan = Print the plan
plan-opened = The plan is three sets: slides, worksheet and homework. Choose among them under “Your sets”.
slides-of = { $plan }: slides
worksheet-of = { $plan }: worksheet
homework-of = { $plan }: homework

plan-first-lesson = A first lesson
    .about = How to castle, and the five things that stop it.
    .ages = Ages 7 to 10, 40 minutes.
    .timetable =
        5 minutes, the first three slides. Say: “The king walks two squares, and the rook hops over it.” Let two children act it out.
        10 minutes, the other slides. Ask: “Can White castle? Hands up for A, hands up for B.” Tap the answers in, and then reveal.
        12 minutes at real boards, in pairs, with only kings and rooks. Castle on each side. Then one child places a bishop to stop it, and the other says why it is not allowed.
        10 minutes on the worksheet, or on the homework set with the tablets.
        3 minutes: say the three lines below together.
    .opening =
        Castling is the one move in which two of your pieces move at once.
        Today: how to do it, and when it is not allowed.
    .closing =
        The king goes two squares, and the rook hops over it.
        King and rook must not have moved, and the way must be clear.
        Never out of, through, or into check.

plan-tournament-rules = Tournament rules
    .about = Touch-move, the arbiter, the score sheet and repetition.
    .ages = Ages 10 and up, 45 minutes.
    .timetable =
        15 minutes, the slides. Ask at each: “You are the arbiter. What must this player do?”
        15 minutes at real boards, in threes. One castles wrongly on purpose, one objects, and the third gives a ruling. Then change roles.
        12 minutes on the worksheet.
        3 minutes: say the three lines below together.
    .opening =
        At a real board, your hand matters as much as your move.
        Today: how to castle so that no arbiter can object.
    .closing =
        King first, then the rook, with one hand.
        To straighten a piece, say “I adjust” first.
        If you are not sure, stop the clock and call the arbiter.

plan-history = The story of castling
    .about = From the king's leap to today's rule.
    .ages = Ages 11 and up, 45 minutes.
    .timetable =
        15 minutes, the slides. Ask at each: “Where may the king go, and what is different today?”
        15 minutes at real boards, in pairs. Play ten moves with a rule from the slides, and then ten with today's. Which keeps the king safer?
        12 minutes on the worksheet.
        3 minutes: go over the lines below.
    .opening =
        Castling is younger than chess.
        Today: the king's special move in other times and places. Several of these rules are reconstructions from old clues.
    .closing =
        First the king leapt alone. Then the rook joined in.
        Today's rule is about four hundred years old.

## The first lesson's slides, for children of seven: short words, and no square's name. .then follows “Answer: Yes.” or “Answer: No.”

first-lesson-question = Can White castle?
first-lesson_short = The king and the rook are at home.
    .then = The king goes two squares. The rook hops over!
first-lesson_long = Now the rook is on the other side.
    .then = Two squares again, and the rook hops over.
first-lesson_blocked = The knight is still at home.
    .then = The way must be clear.
first-lesson_king-moved = The king went out and came back.
    .then = A king that has moved can never castle.
first-lesson_rook-moved = The rook went out and came back.
    .then = A rook that has moved cannot castle.
first-lesson_in-check = Here comes a black bishop.
    .then = Never castle out of check.
first-lesson_through = Where is the bishop looking now?
    .then = The king must not walk through danger.
first-lesson_into = And where is it looking now?
    .then = The king must not land in danger.
first-lesson_rook-attacked = The bishop attacks the rook.
    .then = Only the king must be safe.
