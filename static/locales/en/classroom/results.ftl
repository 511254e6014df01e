### A class's result codes, and the tables made from them.

class-results = Class results
about-codes = Every quiz ends with a result code. Codes catch typing mistakes, but are no proof against cheating: a pupil can copy a friend's, or take the quiz again.
paste-codes = Paste the class's codes, each after a name
codes-too-large = The list is larger than the limit of 1 MB.
code-missing = Line { $line } has no code: “{ $text }”
code-mistyped = The code on line { $line } is mistyped: “{ $text }”
code-is-newer = The code on line { $line } needs a newer Castling Lab.
more-problems = And { $count } more.

by-pupil = By pupil
by-misconception = By misconception
column-pupil = Pupil
column-score = Score
column-misconception = Misconception
column-pupils = Pupils
column-lesson = Lesson
column-quiz = Quiz
column-right = Right
column-questions = Questions
nameless-pupil = Pupil { $number }
pupil-score = { $correct } of { $total }
pupil-score-in-quiz = { $correct } of { $total } (quiz { $quiz })
nothing-held = Nothing
holders = { $count }: { NAME($names, list: "commas") }
download-csv = Download CSV
