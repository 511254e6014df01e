### The teacher's page: writing items, and ordering them into a set.

steps-of-work = Write, show, give, results
tab-write = Write
tab-show = Show
tab-give = Give
tab-results = Results

## Adding.

add-item = Add to the set
new-text = Text
new-board = Board to explore
new-question = Castling question
new-lesson = Built-in lesson
import-study = Import a lichess study, a file of games or a set's link
import-help = Each chapter or game becomes a step, and an interactive chapter becomes “Find the move”.
paste-study = Paste the link, or the PGN
import = Import
chapter-left-out = “{ $title }” was left out.
too-many-chapters = This has { $count } games, and a set has room for { $most }. To take one of them, add a board and choose “From a game”.
steps-added = { $count ->
        [one] Added { $count } step.
       *[other] Added { $count } steps.
    }

## A step.

task = What pupils do
judged-tasks = Castling Lab works out the answer
task-read = Read and explore
task-play = Find the move
task-fact = Multiple choice
task-wings = On which side can they castle?
task-can = Can they castle?
task-why = Why not?
task-right = Do they still have the right to castle?
task-castle = Castle
task-try = Try to castle, and see
task-mark-safe = Mark the squares that must be safe
task-mark-empty = Mark the squares that must be empty
task-mark-attackers = Mark the attackers
task-mark-blockers = Mark the pieces in the way
task-mark-landing = Mark where the pieces land
task-mark-destinations = Mark where the king can go
task-stop = Stop the castle
task-open = Get ready to castle
task-keep = Keep the right to castle
task-mate = Give checkmate
task-draw = Can a draw be claimed?
task-duty = The arbiter's ruling
task-as-in-lesson = As in the built-in lesson
which-castle = Which castle
either-wing = Either side
which-code = Whose rules
which-incident = What happened
step-title = Heading, if you like
step-text = Text for your pupils. Each line is a paragraph
step-ask = The question, in your own words
step-hint = Hint, after a wrong try
step-then = Closing message
step-options = The answers. Mark the right one
option-number = Answer { $number }
option-is-the-right-one = Answer { $number } is right
remove-option = Remove answer { $number }
add-option = Add an answer
duplicate = Duplicate
what-pupils-get = What pupils get
ask-find-move = Find the move for { NAME($side) }.

## A step's board. $number counts the pupil's moves.

with-board = With a board
mode-position = Set up
mode-game = From a game
mode-draw = Arrows and circles
mode-record = Record the answer
at-the-bottom = At the bottom
side-to-move = The side to move
pen-green = Green
pen-red = Red
pen-yellow = Yellow
pen-blue = Blue
record-first-move = Play the right move on the board.
record-more = That is the answer. For a longer line, play the reply and the next move.
record-wrong-move = Play a wrong move, and write your reply to it below.
record-other-reply = Another move here takes the place of the rest of the line.
take-back = Take back the last move
add-reply = Reply to a wrong move
reply-to-move = If the pupil's move { $number } is { MOVE($san) }, say
word-on-move = After { MOVE($san) } at move { $number }, say
also-right = It is right too
remove-reply = Remove your comment on { MOVE($san) }

## Why a step cannot be given out yet.

not-ready = Not ready
item-not-ready = Item { $number } is not ready.
item-unreadable = This item cannot be read. It is kept as it is, and pupils do not get it.
task-does-not-fit = This task does not fit the position. Choose another.
fault-no-text = Write some text.
fault-no-question = Write the question.
fault-few-options = Write at least two answers.
fault-no-right-option = Mark the answer that is right.
fault-no-board = This task needs a board.
fault-no-moves = Set up the position. Then choose “Record the answer”, and play it.
fault-illegal-move = The recorded move { MOVE($san) } cannot be played in this position. Record the answer again.
fault-no-castle-to-rule-on = The side to move has no king and rook for the arbiter to rule on.
fault-nothing-to-stop = There is nothing to stop: that castle is impossible after any move.
fault-no-answer = Castling Lab finds no answer to this task here. Change the position or the task.

## A lesson or a quiz.

copy-lesson = Copy its steps, to change them
copy-lesson-help = Pupils get the lesson as it is. To change its words or positions, copy its steps into your set.
question-count = Questions
seed = Shuffle number
quiz-is-easy = Easy: few pieces, few words and no notation
seed-help = The same number gives the whole class the same questions. If you leave it empty, each pupil gets their own.
choose-a-topic = Choose at least one topic.

## A game.

paste-game = Paste a FEN or a PGN, or drop a file here
open-game = Open a .pgn or .fen file
read-as = Read it as
read-as-implied = Work it out from the text
which-game = Game
game-help = Go to the move that you want. The step starts there.
next-moment = Next moment that matters
no-moments = Nobody castles here, nobody loses the right to castle, and no attack stops castling.
moments-here = { NAME($moments, list: "sentences") }

## Files. $name is a file's.

file-not-text = { $name } is not a text file. Save the games as PGN, and open that.
file-not-fetched = { $name } could not be fetched from this site. Check the network, and try again.
set-opened = Opened { $name }.
set-not-opened = { $name } was not opened, and your set is as it was.
kept-set-unreadable = A set kept in this browser cannot be opened, and is left as it is.
set-not-kept = This browser cannot keep { $sets }. Use “Save set” for each before you leave.
set-in-quotes = “{ $title }”

## The set.

your-set = Your set
your-sets = Your sets
set-title = Title
title-example = Week 1
set-without-title = Set { $number }, with no title
set-unreadable = Set { $number }, which cannot be opened
new-set = New set
open-set = Open set
save-backup = Back up everything
open-backup = Open a backup
no-backup = No backup yet. A browser may clear your sets and results.
last-backup = Last backup: { $day }
backup-restored = The backup was added to what you had.
backup-damaged = The backup is damaged or cut short.
save-set = Save set
delete-set = Delete set
really-delete-set = Delete this set and its results for good?
set-deleted = Deleted the set.
set-empty-help = Nothing here yet. Add steps, lessons and quizzes in the order you want to teach them, or open a ready plan.
move-item-up = Move item { $number } up
move-item-down = Move item { $number } down
remove-item = Remove item { $number }
item-added = Added item { $number }.
item-moved = Moved to place { $number }.
item-removed = Removed item { $number }.
set-started = Started a new set.
undone = Undone.

## How an item is listed.

item-heading = { $number }. { $kind }
kind-question = Question
kind-text = Text
kind-unreadable = Unreadable item
kind-board = Board
kind-lesson = Lesson
kind-quiz = Quiz
item-after = After { MOVE($san) }
item-to-move = { NAME($side) } to move
item-under-rules = { $rules }: { $place }
quiz-on-the-rule = { $count ->
        [one] { $count } question: The rule
       *[other] { $count } questions: The rule
    }
quiz-on-topics = { $count ->
        [one] { $count } question: { NAME($topics, list: "commas") }
       *[other] { $count } questions: { NAME($topics, list: "commas") }
    }
quiz-on-many-topics = { $count ->
        [one] { $count } question: { $topics } topics
       *[other] { $count } questions: { $topics } topics
    }
item-find-move = Find the move: { $place }
