### The words of the site's pages. Each stands there as [[id]].

product = Castling Lab
sections = Sections
needs-script = Castling Lab needs JavaScript.
licence = Free software under the GPL, version 3 or later.
credits = Credits
to-home = Home
to-set = Your set
to-results = Class results

teacher-page = Castling Lab for teachers
    .title = For teachers – Castling Lab
    .loading = Loading the teacher's tools…
    .privacy = Nothing that you make here is sent to a server.

## The home page.

home-description = A chessboard that shows why you can or cannot castle.
home-invitation = Drag the king to g1, and see why not.
to-course = Course
to-quiz = Quiz
to-history = History
to-teachers = For teachers
home-examples = Can White castle?
example-through = Through an attack
example-rook = The rook is attacked
example-pinned = A pinned attacker
example-returned = The king came back
example-returned-out = The king steps out…
example-returned-back = …and is back, as if nothing had happened.
example-mate = Mate by castling
example-arbiter = With an arbiter watching
example-proof = A detective's proof
example-960 = Chess960
home-own = Your own position or game
home-paste = Paste a FEN, a PGN or a link to a lichess position
home-show = Show it on the board
home-course = Learn to castle
home-quiz = Test yourself
home-history = Castling through the centuries
home-embed = Put this board on your page
home-embed-how = Copy the files of the release into your site, and paste two lines.
pieces-credit = Pieces by Colin M. L. Burnett.

## The stops of the timeline.

era-knight-leap = Knight's leap
    .date = Undated
era-north-african = North Africa
    .date = Undated
era-medieval = Medieval leap
    .date = About 1150
era-two-square-leap = Two squares
    .date = By 1300
era-lombardy = Lombardy
    .date = About 1250
era-lucena = Lucena
    .date = 1497
era-king-and-pawn = King and pawn
    .date = 1536
era-free = Free castling
    .date = About 1560
era-standard = Today's rule
    .date = 1620
era-chess960 = Chess960
    .date = Variant
era-capablanca = Capablanca
    .date = Variant
era-apothecary-classic = Apothecary Classic
    .date = Variant
era-apothecary-modern = Apothecary Modern
    .date = Variant
