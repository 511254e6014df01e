to-move = { CAPITAL(NAME($side, form: "to")) } de jouer.
checkmate = Échec et mat ! { CAPITAL(NAME($winner)) } gagnent.
stalemate = Pat. La partie est nulle.
nothing-to-move = { CAPITAL(NAME($side)) } n’ont aucun coup à jouer. Annule le coup pour réessayer.
played = { CAPITAL(NAME($side)) } ont joué { MOVE($san) }.
castled = { CAPITAL(NAME($side)) } ont roqué { NAME($wing) } : { MOVE($san) }.
picked-up = Tu as soulevé { NAME($role, form: "definite") } en { $square }.
goes-back = { CAPITAL(NAME($role, form: "definite")) } retourne en { $square }.
not-your-man = Cette pièce est { NAME($side, form: "to") }.

choose-promotion = Choisis ce que devient le pion.
choose-king = Choisis où va le roi.
choose-rook = Choisis où va la tour.
choose-rook-or-step = Pour roquer, choisis une tour. Pour un simple pas, choisis le roi.
choose-pawn = Choisis un pion pour l’avancer aussi, ou le roi pour qu’il saute seul.

chessboard = Échiquier. Pour l’aide, tape point d’interrogation.
pieces = Pièces
type-move = Tape un coup
shown-castle = L’échiquier montre le roi qui quitte la case { $from } pour { $to }.
square-separator = {", "}
square-empty = vide
square-half-made = coup inachevé
square-choice = choisir { NAME($role, form: "definite") } ici
square-target = coup possible

reset = À zéro
watch-again = Revoir

reconstruction = reconstitution

bad-choice = « { $value } » n’est pas une valeur possible pour { $name }. Utiliser { NAME($allowed, list: "or") }.
bad-castle = « { $value } » ne désigne aucun roque ici. Indiquer un camp, un côté ou les deux, comme black kingside.
bad-mark = « { $value } » n’est pas une marque possible sur cet échiquier. Écrire Ge1g1 pour une flèche, et Rf7 pour un cercle.
bad-ranks = ranks doit être compris entre 1 et { $last }, comme 1-4, et non « { $value } ».
own-words = { $text }
pieces-not-loaded = L’image « { $address } » ne s’est pas chargée. Vérifier l’adresse dans pieces, qui doit contenir { "{piece}" }.
placement = { NAME($side, form: "bare") } : { NAME($groups, list: "semicolons") }.
placement-group = { NAME($role) } { NAME($squares, list: "commas") }
