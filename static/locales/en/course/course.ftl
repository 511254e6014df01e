### The pages of a lesson, and of the course.

part-rule = The rule
part-at-the-board = At the board
part-beyond = Beyond

course = Castling course
contents = Contents
step-of = Step { $number } of { $total }
answers = Answers
feedback = Feedback
# A clue is one step of a proof that a castling right is gone.
clue-of = Proof: { $number } of { $total }
previous-clue = Previous clue
next-clue = Next clue
check = Check
next = Next
skip = Skip
back = Back
show-me = Show me
read-aloud = Read aloud
sounds = Sounds
your-name = Your name
start-with = Start: { $lesson }
continue-with = Continue: { $lesson }
hint = Hint: { $hint }

lesson-done = Lesson finished!
course-done = You have finished the whole course!
lesson-end = That was the last step.
first-try = You got { $correct } of { $total } right at the first try.
steps-solved = { $done } of { $total } steps solved.
lessons-done = { $done } of { $total } lessons finished
remember = Remember
do-skipped = Try the skipped steps
next-lesson = Next lesson: { $lesson }
start-again = Start again

clear-progress = Clear my progress
really-clear = Clear it for good?
yes-clear = Yes, clear it
keep-progress = No, keep it
not-saved = Your progress cannot be saved here, but you can carry on.
unknown-topic = There is no lesson called “{ $topic }”. Use { NAME($known, list: "or") }.

## The first steps.

to-path = First steps, for children: { $done }/{ $total }
map = Map
map-step = Board { $number }
map-step-won = Board { $number }, with a star
stars-won = You have { $done } of { $total } stars.
go-on = Go on
to-certificate = My certificate
path-done = You did it! Every star is yours.
certificate = Certificate
# Stands under the child's name, or under a line on which to write it.
certificate-deed = I can castle!
certificate-rule = King and rook have not moved. The way is clear. Never out of, through, or into check.
print-certificate = Print

## For whoever writes a lesson's file.

lesson-file-line = { $file }, line { $line }:

## A game against the computer, after the lessons.

real-game = Castle in a real game
level-numbered = Level { $level }
level-of-opponent = The computer's level
play-as = Play as { NAME($side) }
about-levels = At level 1 the computer is kind. At levels 2 and 3 it tries to stop you from castling.

## Several pupils on one device.

someone-else = I am someone else
i-am-not = I am not { $name }
who-are-you = Who are you?
another-name = Another name
nameless-pupil = Pupil { $number }
pupil-done = Done
# Beside the name of the pupil, to correct how it is written.
mend-name = Fix the spelling
