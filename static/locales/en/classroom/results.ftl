### A class's result codes, and the tables made from them.

paste-codes = Paste your pupils' hand-ins or codes, from a chat, a mail or a spreadsheet
about-codes = They are kept with this set, on this device. The codes catch typing mistakes, but cannot stop cheating.
class-list = Class list
about-class-list = One name to a line. Your next sets start with it too
results-not-kept = This browser cannot keep these results. Download the CSV before you leave.
delete-results = Delete results
really-delete-results = Delete this set's results for good?
make-follow-up = Make a follow-up set
follow-up-title = Follow-up to { $title }
follow-up-made = This set goes over what the class got wrong.
print-results = Print results

## The scanner.

scan = Scan hand-ins
stop-scanning = Stop scanning
no-camera = The camera cannot be used here. Allow it for this site, or scan with a phone's camera app.
no-hand-in = That is not a hand-in, or it was cut short. Scan the code on the pupil's results.
set-not-here = These results are kept, but their set is not on this device. Open its link or file under Write, or take a backup to the device that has it.

## Answers that the teacher enters. $letter is A, B, C or D.

hands = Show of hands
hands-for = { $letter }: { $count }
count-again = Count again
by-name = By name
who-said = Who said { $letter }?
everybody-else = Everybody else
enter-marks = Enter marks from paper
list-first = Type the class list first.
about-marks = Tap each wrong answer, then “The rest are right”. Or type 1 for right and 0 for wrong.
rest-right = The rest are right
mark-of = { $name }, question { $number }: { $state }

## Words that tell a name from what stands around it, separated by spaces. Leave out any that is also a common name.

words-heading-names = name names firstname surname forename pupil pupils student students
words-around-codes = code codes result results score quiz test homework timestamp date time today yesterday at here here's this that it is my mine our the your for from got and hi hello dear thanks thank you please sorry miss sir mr mrs ms teacher done finished sent

## What needs the teacher's eye.

names-taken = Names found in what you pasted
names-in-doubt = { $count } to check
name-in-doubt = Not sure. Please check
name-on-line = Name on line { $line }
hand-in-for-another-set = The hand-in on line { $line } ({ $name }) is for another set, and is not counted here.
hand-in-is-older = { $name } did this set before its questions were changed, so only the total counts.
several-results = { $name } has several results for the same work, and the best counts. If they are two pupils, change one name.
not-on-the-list = { $name } does not clearly match a name on the class list.
not-handed-in = Not handed in ({ $count }): { NAME($names, list: "commas") }
codes-too-large = The list is larger than the limit of 1 MB.
code-missing = Line { $line } has no code: “{ $text }”
code-mistyped = The code on line { $line } is mistyped: “{ $text }”
code-is-newer = The code on line { $line } needs a newer Castling Lab.
more-problems = And { $count } more.

results-of = Results: { $title }
by-question = By question, the hardest first
column-line = Line
column-name = Name
column-wrong = Wrong
teach-again = Groups to teach again
# In a cell of the table: a wrong answer may be a slip, but a quiz can confirm a misconception.
need-suspected = Unsure
need-confirmed = Needs help
column-missed = Questions missed
column-remark = Remark
by-pupil = By pupil
column-pupil = Pupil
column-score = Score
column-pupils = Pupils
column-lesson = Lesson
column-quiz = Quiz
column-right = Right
column-questions = Questions
pupil-score = { $correct } of { $total }
not-finished = Not finished
below-pass-mark = Below the pass mark
quizzes = { NAME($names, list: "semicolons") }
another-quiz = A quiz that is not in this set
another-set = Another set
holders = { $count }: { NAME($names, list: "commas") }
download-csv = Download CSV
class-list-too-long = The class list has more than { $most } names, so it is not used.
hand-in-for-one-item = Line { $line }: { $name } handed in a single item, with { $correct } of { $total } right. It is not in the tables.
