### The things that sentences speak of. docs/translating.md explains NAME, CAPITAL, COUNT and MOVE.
### An attribute is another form of the name, which a sentence asks for as in NAME($side, form: "whose").

you = you
    .whose = your
white = White
    .whose = White's
    .adjective = white
black = Black
    .whose = Black's
    .adjective = black

kingside = kingside
    .title = Kingside
queenside = queenside
    .title = Queenside

fide = FIDE
uscf = US Chess
uscf-variation = US Chess variation

piece = { NAME($color, form: "adjective") } { NAME($role) }
# $color is there too, for languages that need it.
man-on = the { NAME($role) } on { $square }
moment-start = at the start
moment-after = after { MOVE($san) }

## The men. .gait tells how one moves that today's players will not know.

king = king
queen = queen
rook = rook
bishop = bishop
knight = knight
pawn = pawn
fers = fers
    .gait = The fers is the old queen. It steps just one square diagonally.
alfil = alfil
    .gait = The alfil is the old bishop. It jumps exactly two squares diagonally.
archbishop = archbishop
    .gait = The archbishop moves like a bishop or like a knight.
chancellor = chancellor
    .gait = The chancellor moves like a rook or like a knight.
classic-knight = knight
    .gait = This knight jumps as usual. It can also jump three by two, but not to capture.
modern-knight = knight
    .gait = This knight jumps as usual. It can also jump three straight or two diagonally, but not to capture.
elephant = siege elephant
    .gait = The siege elephant jumps one or two squares diagonally, or three straight.
mameluk = mameluk
    .gait = The mameluk steps one square straight, or jumps three by one.
dragon = dragon
    .gait = The dragon steps one square diagonally, and may then slide outwards like a rook.
griffin = griffin
    .gait = The griffin steps one square straight, and may then slide outwards like a bishop.
champion = champion
    .gait = The champion jumps one or two squares straight, or two diagonally.
wizard = wizard
    .gait = The wizard steps one square diagonally, or jumps three by one.

## How a move is written. MOVE puts these in the place of K Q R B N, and of the letters of other armies: A archbishop,
## C chancellor or champion, D dragon, E siege elephant, G griffin, M mameluk, W wizard. No two may be the same.

piece-letters = K Q R B N A C D E G M W
# What a screen reader says for O-O-O, O-O, x, +, #, = and each of those letters, in that order.
move-aloud = long castling|short castling|takes|check|checkmate|becomes|king|queen|rook|bishop|knight|{ archbishop }|{ chancellor } or { champion }|{ dragon }|{ elephant }|{ griffin }|{ mameluk }|{ wizard }
in-notation = { MOVE($text) }

## How a list goes on. $first is the list so far, and .last adds the final item.
## A sentence asks for one as in NAME($moves, list: "or"); the default is "and".

list-and = { $first }, { $next }
    .last = { $first } and { $next }
list-or = { $first }, { $next }
    .last = { $first } or { $next }
list-commas = { $first }, { $next }
list-semicolons = { $first }; { $next }
list-sentences = { $first } { $next }
