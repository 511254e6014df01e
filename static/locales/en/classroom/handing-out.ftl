### Showing a set, and giving it to pupils.

set-is-empty = The set is empty.
back-to-write = Go to Write.
on-a-screen = On a screen
about-slides = { $count ->
        [one] { $count } slide.
       *[other] { $count } slides.
    } The arrow keys or a clicker reveal each answer a step at a time, and you can draw on the board.
present = Present
on-paper = On paper
about-paper = Six diagrams to a page, on A4 or Letter. The key lists every right answer.
print-worksheet = Print worksheet
print-key = Print answer key
pass-mark = Pass mark, %
online = Online
try-as-pupil = Try it as a pupil
more-ways = Embed it, or share one item
without-network = Without a network
about-offline = One file, which runs from a USB stick.
with-present = Add a Present button, which shows the answers
save-for-offline = Save for offline
in-an-lms = In a learning platform
about-lms = A SCORM 1.2 package, which reports each answer and the score.
export-for-lms = Export for LMS
export-waiting = Fetching the player…
export-saved = Saved { $name }.
close = Close

## A presentation.

presentation = Presentation
question-numbered = Question { $number }
stop-of = { $number } of { $total }
draw-arrow = Arrow
wipe = Wipe
try-moves = Move pieces
how-to-draw = Drag to draw an arrow. Tap to draw a circle.
reveal-heading = { $wing } { MOVE($san) }
the-answer = Answer: { NAME($answers, list: "or") }.
the-line = Answer: { NAME($moves, list: "commas") }.
any-of = { MOVE(NAME($answers, list: "or")) }
save-svg = Save SVG
save-png = Save PNG
no-diagram = There is no diagram to save.
no-png = This browser cannot make a PNG. Save the SVG instead.
picture-credit = Made with Castling Lab. Pieces by Colin M. L. Burnett, GPL-2.0-or-later.

## Paper.

worksheet = Castling worksheet
answer-key = Answer key
pupil-name = Name:
page-of = Page { $number } of { $total }
draw-the-move = Draw an arrow for each piece that moves.

## Sharing.

share-what = What
whole-set = The whole set
item-in-menu = { $number }. { $kind }: { $summary }
links-are-local = This page is running on your own computer, so its links open only here. Use it on a public site, or save the set for offline.
share-link = Link
    .copy = Copy link
share-frame = Frame, for school sites that remove scripts
    .copy = Copy frame
share-script = Script, for your own site
    .copy = Copy script
copy-by-hand = It is selected. Copy it with Ctrl+C, or from the menu.
qr-code = QR code of the link
too-long-for-qr-code = This link is too long for a QR code. Share fewer items, or send the link.
show-code = Show the code full-screen
with-class-list = Put the class list in the link, so that pupils tap their name
code-too-dense = This code is too dense to scan from across a room. Send the link, or use “Save for offline” below.
link-too-long = This link has { $letters } characters. Google Classroom takes { $most }, and its code is hard to scan. Use “Save for offline” below, and hand out the file.
moves-so-far = Moves: { MOVE($moves) }
write-the-line = Write { $count } moves, with the replies between them.
first-try-counts = Only your first try at each question counts.
pupils-language = Language for pupils
