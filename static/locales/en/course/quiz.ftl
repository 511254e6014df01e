### A quiz and its result.

quiz = Castling quiz
question-of = Question { $number } of { $total }
practice = Extra practice
see-result = See my result
to-result = Back to my result
new-quiz = New quiz

score = You got { $correct } of { $total } right.
to-review = To review
mastered = Mastered
nothing-to-review = There is nothing to review. Well done!
practise = Practise these
lesson-link = Lesson: { $lesson }
for-teacher = Result code for your teacher
your-name = Your name
copy = Copy
copied = Copied

bad-count = count is “{ $value }”, but must be a whole number from 1 to 200.
too-many-questions = A quiz may have 200 questions at most, and this one has { $count }.
question-left-out = Question { $number } was left out.
question-without-position = It has neither fen nor pgn.
