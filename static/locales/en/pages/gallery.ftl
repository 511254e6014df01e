### authors.html, and the block of the WordPress plug-in.

gallery-page = Put it on your page
    .title = Put a castling diagram on your page – Castling Lab
    .description = Free chess diagrams, boards and questions that explain castling, for any web page and for WordPress.
    .lede = Pick an example, change it, and copy it.
gallery-reference = All attributes, events and functions
gallery-preview = Preview

## Examples.

sample-refused = A refused castle
sample-moving = An animated move
sample-game = From a game
sample-own = Your own marks
sample-question = One question
sample-board = A full board
sample-annotated = An annotated game
sample-lesson = A lesson
sample-quiz = A quiz

## The form. An attribute's entry is its label, and the entry's own attributes are its choices.

field-element = Kind
    .figure = Figure
    .board = Board
    .question = Question
    .lesson = Lesson
    .quiz = Quiz
field-text = Position (FEN) or game (PGN)
field-automatic = Automatic
field-castle = Which castle to explain
field-caption = Your caption
field-prompt = Your words above the question
field-ask = What to ask
    .wings = On which side?
    .can = Yes or no?
    .why = What stops it?
    .play = Make the move
    .mark = Mark the squares
field-ranks = Ranks to show
field-marks = Arrows and circles
field-orientation = At the bottom
field-ply = Half-move to open at
field-demo = Animate the move
field-layout = Layout
    .castling = For castling
    .game = For reading a game
field-topic = Lesson
    .all = The whole course
field-count = Number of questions

## What to copy.

take-title = Take it with you
take-copy = Copy
take-place = Where it stands
    .alone = On its own line
    .small = Small, side by side
    .left = Left of the text
    .right = Right of the text
take-html = HTML
    .how = Paste this into your page, and unpack the files beside it. A page needs the first two lines only once. It works on a web server, not from your disk.
    .files = Download the files
take-shortcode = WordPress
    .how = Upload the plug-in under Plugins, Add New. Then paste this into a post, or add the Castling Lab block.
    .files = Download the plug-in
take-frame = Frame
    .how = Paste this where you cannot add files. Your readers then load the board from this site.
take-picture = Picture
    .how = An SVG picture, for where no script may run.
    .save = Save the picture

## In WordPress.

block-about = A chess diagram, board, question, lesson or quiz about castling.
plugin-needs-source = Castling Lab's licence asks you to offer its source code. Upload castling-lab-source.zip to your Media Library, and your pages will point to it. It is on the site where you got this plug-in.
