### The words of the site's pages. Each stands there as [[id]].

product = Castling Lab
needs-script = Castling Lab needs JavaScript.
licence = Free software under the GPL, version 3 or later.
pieces-credit = Pieces by Colin M. L. Burnett.
credits = Credits

## The navigation. All five must fit one row on a phone.

sections = Sections
to-check = Why not?
to-learn = Learn
to-history = History
to-teach = Teach
to-embed = Embed

## The home page.

home-page = Why can't I castle?
    .title = Why can't I castle? The rule, explained – Castling Lab
    .description = The whole rule of castling in plain words, and a chessboard that shows why you can or cannot castle.
    .lede = You may never castle out of, through, or into check.
home-ask = Why not in my game?
home-try = Move the king two squares right.
home-move = The move
    .how = Your king goes two squares towards one of your rooks, and that rook jumps over it to the next square. It is one move, and the king goes first.
    .wings = With the nearer rook it is called castling kingside, or short. With the other it is castling queenside, or long. The king goes two squares either way.
home-rule = The whole rule
    .all = You may castle when all five of these are true. In each figure one is not. Try the move, and see.
    .unmoved = The king and that rook have never moved.
    .empty = No piece stands between them.
    .out-of = Your king is not in check now.
    .through = Your king does not cross a square that is attacked.
    .into = Your king does not land in check.
home-why =
    .unmoved = Going back home does not help. If only one rook has moved, you may still castle with the other.
    .empty = Your own pieces count too. Move them out, and castle later.
    .out-of = Block the check or take the attacker. If your king stays at home, you may castle later.
    .through = That is the square next to your king, where the rook lands.
    .into = No move may leave your king in check, and castling is no exception.
home-myths = Five myths
    .lede = Nothing else matters. Many players believe these, and all of them are false.
myth-rook = “I can't castle if my rook is attacked.”
    .truth = You can. Only the king has to be safe.
myth-crossing = “The rook may not cross an attacked square.”
    .truth = It may. On the queenside the rook crosses one square that the king does not.
myth-earlier = “Once I have been in check, I can't castle.”
    .truth = You can, if the check is over and your king did not move.
myth-pinned = “A pinned piece can't stop me castling.”
    .truth = It can. A piece that may not move still attacks.
myth-check = “Castling may not give check.”
    .truth = It may. It can even give checkmate.
doors = Where to go next
door-check = Your own game
    .text = Give a link, the moves or a screenshot, and see why you could not castle.
home-start = New to it? Take the first steps
door-first-steps = First steps
    .text = Learn to castle in ten minutes. Twelve little boards, made for children.
door-learn = The whole course
    .text = Short lessons to play through, one idea at a time.
door-quiz = Test yourself
    .text = A quiz that finds out which part of the rule trips you up.
door-history = The story of castling
    .text = From the king's leap to Chess960, with a board for each era.
door-teach = For teachers
    .text = Slides, worksheets and homework, from your own positions.
door-embed = For web authors
    .text = Put these figures on your own page, or in WordPress.

## check.html

check-page = Why can't I castle in my game?
    .title = Why can't I castle in my game? – Castling Lab
    .description = Give a link to your game, its moves or a screenshot, and see why you could not castle.

## learn.html

learn-page = Learn to castle
    .title = Learn to castle: lessons and a quiz – Castling Lab
    .description = Short lessons on castling, played on the board, and a quiz that finds what you have not yet understood.
to-course = Lessons
to-game = Game
to-quiz = Quiz

## teacher.html

teacher-page = For teachers
    .title = For teachers – Castling Lab
    .loading = Loading the teacher's tools…
    .privacy = Nothing that you make here is sent to a server.
    .guide = Teacher's guide

## history.html. Each era has its story, and in .try a move to make on its board.

history-page = The story of castling
    .title = The story of castling – Castling Lab
    .description = How the king's leap became castling, era by era, with a board on which to try each rule.
    .lede = Castling began as a leap of the king alone, and for centuries each place had its own. The old sources leave gaps, so a figure marked “reconstruction” includes some guesses of ours. The link below each one leads to those guesses, and to our sources.
timeline = All the eras
era-play = Play a game
era-explore = All its moves, and our sources
history-compare = Side by side
    .how = One position under every rule set that fits its board. Choose a tile, or play some moves, and see what changes.
chapter-undated = Rules with no known date
    .story = A king in the middle is in danger, and one step at a time is a slow way out. These two rules give it a quicker one. Our source has no date for either.
chapter-leaps = A leap of two squares
    .story = In medieval Europe the king leapt alone, on its first move. The sources give three lists of where it could land.
chapter-company = The king gets company
    .story = A king that leaps alone can shut its own rook in. These three rules let a rook or a pawn take part.
chapter-today = One rule, and new boards
    .story = In the end king and rook were given one square each. Newer games keep that idea, and fit it to their own boards.
chapter-apothecary = Two Apothecaries
    .story = People still invent castling. These two games have different armies, and share one proposal.
era-knight-leap = Once in a game, the king could move like a knight: early to find shelter, or late to run away. In the Malay peninsula it could even leap out of mate.
    .try = The king is in check. Leap out, from e1 to f3.
era-north-african = In North Africa the king needed two turns. First it stepped up to the second rank. Later it went to a rook's corner, while that rook took the king's first square. The historian Davidson saw in this the ancestor of Italian castling.
    .try = The king has stepped to e2. Put it onto the rook on h1.
era-medieval = In England, Spain and France the king could leap on its first move, while the rook stayed where it was. Two of today's conditions were there already: no leap out of check, and none over an attack. Queen and bishop were still weak pieces, the fers and the alfil.
    .try = Leap from e1 to g1, or to f3.
era-two-square-leap = By the 13th century a king's first move could take it two squares. The leap lasted for centuries: Ruy López still has it in 1561, with a king that jumps over its own pawn.
    .try = Leap over the pawn, from e1 to g3.
era-lombardy = Lombardy gave the king a longer leap. Besides the usual squares it could reach b1, or go all the way to the corner. The sources disagree about the exact list.
    .try = Leap over the rook, from e1 to h1.
era-lucena = By the end of the 15th century queen and bishop moved as they do today. In the Göttingen manuscript the rook first comes next to the king, and on a later turn the king leaps over it. It looks like our castling, but takes two moves.
    .try = The rook is on f1 already. Leap over it, from e1 to g1.
era-king-and-pawn = In Germany and Italy the king's move could be joined with a pawn's. Rules from Frankfurt, of 1536, let a pawn step forward to make room for the king. The Modenese laws later banned pushing a pawn while castling.
    .try = Leap from e1 to g1, and then choose the pawn's step to h3.
era-free = Italy made it one move, and let the player choose: king and rook pass each other, and stop where they like. Neither may land with an attack. Rome kept this free castling until late in the 19th century.
    .try = Put the king on h1, and then choose e1 for the rook.
era-standard = Today's form was fixed in France in 1620, and in England in 1640. King and rook each have one square to go to. The sign 0-0 came much later, from Allgaier in 1811.
    .try = Castle: move the king from e1 to g1.
era-chess960 = Chess960 shuffles the back rank, so king and rook start on other files. They still end on their usual squares. So sometimes they change places, and sometimes only one of them moves.
    .try = Put the king onto the rook on g1.
era-capablanca = Capablanca chess has ten files, and two more pieces for each side. The rooks stand further away, so the king goes three squares instead of two.
    .try = Move the king from f1 to i1.
era-apothecary-classic = Aurelian Florea's Apothecary chess has a board of ten by ten, and the king starts on the second rank. In this proposal the king steps back diagonally and slides towards a rook, in six ways.
    .try = Move the king from f2 to i1.
era-apothecary-modern = The second Apothecary game has another army, with dragons and griffins. Its castling is the same. Tap a strange piece to read how it moves.
    .try = Move the king from f2 to c1.

## The switch of languages, and the footer.

language-switch = Language
    .caution = The translations are model-translated, and have not yet been read by native speakers.
source-code = Source code
notices = Third-party licences

## The home page, for a pupil who comes back. # stands for a number.

home-due = # to review today
home-again = Go on learning

## The list of quizzes on learn.html.

quiz-short = 6 questions
quiz-long = 15 questions
quiz-easy = Easy
    .text = A few pieces and few words, for after the first steps.
quiz-rule = The rule
    .text = Real positions. Finds out which part of the rule trips you up.
quiz-tournament = Tournament
    .text = Touch-move, notation and repetition.
quiz-history = History
    .text = Old rules, other games and problems.
quiz-weak = My weak spots
    .text = What you have missed lately. If there is nothing, it asks about the rule.

## exam.html

exam-page = The arbiter's exam
    .title = The arbiter's exam on castling – Castling Lab
    .description = Watch disputes about castling, and rule on them under FIDE or US Chess rules.
    .start = Take the exam
