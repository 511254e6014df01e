### A quiz and its result.

quiz = Castling quiz
question-of = Question { $number } of { $total }
follow-up = Extra question, no points
practice = Extra practice
see-result = See my result
to-result = Back to my result
new-quiz = New quiz

score = You got { $correct } of { $total } right.
to-review = To review
undecided = Not sure yet
mastered = Mastered
not-asked = Not asked this time
nothing-to-review = There is nothing to review. Well done!
nothing-to-review-so-far = There is nothing to review in what was asked.
start-from-the-start = These answers do not show yet what you know. The first steps are the best place to start.
follow-up-offer = Anyone can slip. A few more questions will show what you really know. They do not change your score.
follow-up-accept = Ask me
follow-up-decline = No, thanks
follow-up-later = Find out with a few questions
practise = Practise these
lesson-link = Lesson: { $lesson }
for-teacher = Show a code for my teacher
copy = Copy
copied = Copied
copy-failed = This page cannot copy. Please write the code down, or copy it yourself.

bad-count = count is “{ $value }”, but must be a whole number from 1 to 200.
too-many-questions = A quiz may have 200 questions at most, and this one has { $count }.
question-left-out = Question { $number } was left out.
question-without-position = The question has no position. Give it a fen, a pgn, or the game as its text.

## Review, and the pupil's weak spots.

review = Castling review
due-today = { $count } to review today
nothing-due = Nothing to review today.
nothing-learnt-yet = Do a lesson or a quiz first. Its ideas will come back here.
next-review = { $count ->
        [1] Your next review is tomorrow.
       *[other] Your next review is in { $count } days.
    }
add-to-calendar = Add it to my calendar
weak-spots = Practise my weak spots
easy-quiz = Take the easy quiz
needs-practice = Needs practice
right-this-time = Right this time
minutes = { $count } min
pause = Pause
