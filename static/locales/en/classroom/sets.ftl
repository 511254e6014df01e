### A set, its file, and its player.

untitled-set = Castling
part-of = Part { $number } of { $total }
previous-part = Previous part
next-part = Next part
nothing-to-play = This set is empty.
lms-absent = No learning platform was found, so your result will not reach your teacher by itself. You can still do everything here, and hand in the result code.
lms-failing = The learning platform is not saving your work. Carry on, and hand in the result code to be safe.
lms-review = This is a review, so nothing that you do here changes your result.
lms-has-it = Your result goes to the learning platform. If your teacher cannot see it there, hand it in below.
export-needs-script = Castling Lab needs JavaScript.
export-notices = Castling Lab: licence and credits

## The screen on which a set ends.

to-summary = My results
against-pass-mark = That is { $percent }%. The pass mark is { $pass_mark }%.
parts-to-do = { $count ->
        [one] { $count } part is not done yet.
       *[other] { $count } parts are not done yet.
    }
all-done = You have done every part.
all-done-and-passed = You have done every part, and passed. Well done!
all-done-below-mark = You have done every part. Start again to reach the pass mark.
do-the-rest = Do the rest
part-done = Done
part-not-done = Not done
hand-it-in = Hand it in
name-first = Type your name, and your hand-in appears here.
how-to-hand-in = Copy this and send it to your teacher, or let them scan it.
hand-in-qr-code = QR code of the hand-in
hand-in-too-long = This is too long to scan. Please copy it.
short-code = On paper, write your name and this code:
really-start-again = Clear your answers and start again?

## Several pupils on one device.

for-the-teacher = For the teacher
code-holds = This code has the results of { NAME($names, list: "commas") }.
forget-everybody = Clear this device
really-forget-everybody = Clear the names and answers of all pupils, in all sets?

## What is wrong with a set's file or link.

not-a-set = This is not a Castling Lab set.
set-too-large = The set is larger than the limit of 1 MB.
set-cut-short = The set is damaged: it ends too soon.
set-damaged = The set is damaged at line { $line }, column { $column }.
set-is-newer = The set has version { $version }, and needs a newer Castling Lab.
too-many-items = A set may have 200 items at most, and this one has { $count }.
in-item = Item { $number }:
no-such-lesson = There is no lesson called “{ $topic }”.
bad-quiz-count = A quiz must have from 1 to 200 questions.
link-damaged = This link was cut short or changed on its way. Ask for it again, and copy all of it.
confirm-yes = Yes
