### One card for each rule set. Its value is the name.
### .gist says in a few words what sets it apart, and .rule gives it in two sentences.
### .reading, which a card may lack, is what we decided or left out.

rules-knight-leap = Knight's leap
    .place = Sanskrit chess and the Malay peninsula
    .date = Undated
    .gist = One knight's move a game, even out of check.
    .rule = Once in a game the king may move like a knight. It may do so from any square, even to get out of check.
    .reading = We chose these rules: the leap cannot capture, only its landing square must be safe, the old pieces are used, and pawns step just one square.
    .sources = Davidson, A Short History of Chess, at second hand.

rules-north-african = North African two-step
    .place = North Africa
    .date = Undated
    .gist = Two turns: the king steps up, then takes the rook's corner.
    .rule = First the king steps up to the second rank. On a later turn it goes to a rook's corner, while that rook goes to the king's home square.
    .reading = The squares of the first step, the timing, the rules on check, the old pieces and the single pawn step are our choices.
    .sources = Davidson, A Short History of Chess, at second hand.

rules-medieval = Medieval leap
    .place = England, Spain and France
    .date = About 1150–1450
    .gist = The king leaps alone, to one of six squares.
    .rule = On its first move the king may leap to one of six squares. It may not capture, or leap out of check or over an attack.
    .reading = We let the king pass if one route is free of attacks and enemy pieces. Some players lost the leap after any check. The dates are those of the pieces' rules; the fers's opening jump is left out.
    .sources = Wikipedia, Castling; Murray (1913), as summarised by Ludii.

rules-two-square-leap = Two-square leap
    .place = Europe
    .date = Known by the 13th century
    .gist = The king leaps alone, to any of nine squares two away.
    .rule = On its first move the king may leap to any square that is two away. It may not capture, or leap out of check or over an attack.
    .reading = We let the king pass if one route is free of attacks and enemy pieces. Some players lost the leap after any check. The fers's opening jump is left out.
    .sources = Davidson, A Short History of Chess, at second hand; German Wikipedia, Königssprung.

rules-lombardy = Lombard leap
    .place = Lombardy
    .date = About 1250–1322
    .gist = The six medieval leaps, and three longer ones.
    .rule = On its first move the king may make one of the six medieval leaps, or go on to b1, h1 or a2 (for Black, b8, h8 or a7). It may not capture, or leap out of check or over an attack.
    .reading = The sources disagree, and the leap to a2 is doubtful. We let the king pass if one route is free of attacks and enemy pieces. The fers's opening jump is left out.
    .sources = Wikipedia, Castling; Murray (1913), as summarised by Ludii.

rules-lucena = Lucena's two turns
    .place = Lucena's book and the Göttingen manuscript
    .date = About 1497–1505
    .gist = Today's pieces. The rook moves first, and the king leaps over it later.
    .rule = The rook makes an ordinary move, and on a later turn the king leaps over it. The queen and bishop already move as they do today.
    .reading = We allow all nine two-square leaps, and treat moving the rook first as a custom, not a condition.
    .sources = Wikipedia, Göttingen manuscript; German Wikipedia, Königssprung.

rules-king-and-pawn = King and pawn
    .place = Germany and Italy
    .date = Recorded in 1536
    .gist = A medieval leap, with a pawn's step in the same turn.
    .rule = On its first move the king may make one of the six medieval leaps. In the same turn one unmoved pawn may step forward a square.
    .reading = We move the pawn first, so it can make room for the king or shield it. The six squares are our choice. The fers's opening jump is left out.
    .sources = Wikipedia, Castling; Murray (1913), as summarised by Ludii; the Modenese laws.

rules-free = Italian free castling
    .place = Italy
    .date = About 1560–1880
    .gist = King and rook choose their squares, but may not land with an attack.
    .rule = King and rook pass each other and may stop anywhere from one's home square to the other's, in 16 ways. Neither may attack an enemy piece from its new square.
    .reading = We ban an attack even on a defended piece. There is no en passant. The Italian limits on promotion are left out.
    .sources = Le leggi del giuoco degli scacchi (the Modenese laws); Nizzola, Italian Chess 1560–1880.

rules-standard = Today's castling
    .place = Everywhere
    .date = From 1620 (France) and 1640 (England)
    .gist = King and rook move together, each to one fixed square.
    .rule = The king goes two squares towards a rook, and the rook lands on the square it crossed. Neither may have moved, nothing may stand between them, and the king may not start on, cross or land on an attacked square.
    .sources = FIDE Laws of Chess (2023), article 3.8.2. The dates: Sunnucks (1970), as cited by Wikipedia.

rules-chess960 = Chess960
    .place = Everywhere
    .date = A modern variant
    .gist = The same landing squares, from any starting files.
    .rule = The back rank is shuffled, but castling ends as usual: king on the g-file and rook on f, or king on c and rook on d. Every square that either one crosses or lands on must be free, and the king's squares must be safe.
    .sources = FIDE Laws of Chess (2023), Guidelines II.

rules-capablanca = Capablanca chess
    .place = On a board of ten files
    .date = A modern variant
    .gist = The king goes three squares.
    .rule = The king goes three squares towards a rook, and the rook lands on the last square it crossed. Each side also has an archbishop and a chancellor.
    .reading = We apply today's conditions to the longer route.
    .sources = ChessV.

rules-apothecary-classic = Apothecary Classic
    .place = A castling proposal for Aurelian Florea's Apothecary chess
    .date = A modern variant
    .gist = Six castlings, among archbishops, chancellors, elephants and mameluks.
    .rule = The king steps diagonally back towards a rook, then goes one or two squares along the edge. The rook lands beside it, or one square further off after the shorter trip.
    .reading = The later game does not use this proposal. We forbid castling out of check. Left out: the squares off the board, the joker and early promotion. The pieces that start off the board can be set up by FEN.
    .sources = The inventor's comments at chessvariants.com; ChessV.

rules-apothecary-modern = Apothecary Modern
    .place = A castling proposal for Aurelian Florea's Apothecary chess
    .date = A modern variant
    .gist = Six castlings, among dragons, griffins, champions and wizards.
    .rule = The king steps diagonally back towards a rook, then goes one or two squares along the edge. The rook lands beside it, or one square further off after the shorter trip.
    .reading = The later game does not use this proposal. We forbid castling out of check. Left out: the squares off the board, the joker and early promotion. The pieces that start off the board can be set up by FEN.
    .sources = The inventor's comments at chessvariants.com; ChessV.
