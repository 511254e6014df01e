
allowed-castle = Permis : { NAME($owner, form: "king") } va en { $king } et la tour en { $rook }.
allowed-swap = Permis : { NAME($owner, form: "king-and-rook") } échangent leurs places.
allowed-rook-alone = Permis : { NAME($owner, form: "king") } reste en { $king } et la tour va en { $rook }.
allowed-king-alone = Permis : { NAME($owner, form: "king") } va en { $king } et la tour reste en { $rook }.
allowed-leap = Permis : { NAME($owner, form: "king") } saute en { $king }.
allowed-leap-with-pawn = Permis : { NAME($owner, form: "pawn") } avance en { $pawn } et le roi saute en { $king }.
allowed-even-so = Permis.
gives-check = Ce coup fait échec.
gives-mate = Ce coup fait échec et mat !

obstacle-blocked = { CAPITAL(NAME($men)) } { COUNT($men) ->
        [1] barre
       *[other] barrent
    } le chemin.
    .headline = Pas maintenant : { NAME($men) } { COUNT($men) ->
            [1] barre
           *[other] barrent
        } le chemin.
obstacle-in-check = { CAPITAL(NAME($owner, form: "king")) } est mis en échec par { $attackers }.
    .headline = Pas maintenant : { NAME($owner, form: "king") } est mis en échec par { $attackers }.
obstacle-through-check = { CAPITAL(NAME($owner, form: "king")) } passerait par { $square }, et { $attackers } { COUNT($attackers) ->
        [1] attaque
       *[other] attaquent
    } cette case.
    .headline = Pas maintenant : { NAME($owner, form: "king") } passerait par { $square }, et { $attackers } { COUNT($attackers) ->
            [1] attaque
           *[other] attaquent
        } cette case.
obstacle-into-check = { CAPITAL(NAME($owner, form: "king")) } arriverait en { $square }, et { $attackers } { COUNT($attackers) ->
        [1] attaque
       *[other] attaquent
    } cette case.
    .headline = Pas maintenant : { NAME($owner, form: "king") } arriverait en { $square }, et { $attackers } { COUNT($attackers) ->
            [1] attaque
           *[other] attaquent
        } cette case.
obstacle-into-uncovered-check = { CAPITAL(NAME($owner, form: "king")) } finirait en { $square }, et le coup lui-même ouvre une ligne vers cette case pour { $attackers }.
    .headline = Pas maintenant : { NAME($owner, form: "king") } finirait en { $square }, et le coup lui-même ouvre une ligne vers cette case pour { $attackers }.
obstacle-attacks-enemy = Après le coup, { $own } { COUNT($own) ->
        [1] attaquerait
       *[other] attaqueraient
    } { $enemy }, et ces règles interdisent de roquer en attaquant.
    .headline = Pas maintenant : après le coup, { $own } { COUNT($own) ->
            [1] attaquerait
           *[other] attaqueraient
        } { $enemy }, et ces règles interdisent de roquer en attaquant.
obstacle-step-one-needed = { CAPITAL(NAME($owner, form: "king")) } doit d’abord avancer d’une case, et n’ira dans le coin que plus tard.
    .headline = Pas maintenant : { NAME($owner, form: "king") } doit d’abord avancer d’une case, et n’ira dans le coin que plus tard.
obstacle-king-moved = { CAPITAL(NAME($owner, form: "king")) } a déjà bougé ({ MOVE($san) }).
    .headline = Plus jamais : { NAME($owner, form: "king") } a déjà bougé ({ MOVE($san) }).
obstacle-castled = { CAPITAL(NAME($owner, form: "king")) } a déjà roqué ({ MOVE($san) }).
    .headline = Plus jamais : { NAME($owner, form: "king") } a déjà roqué ({ MOVE($san) }).
obstacle-rook-moved = { CAPITAL(NAME($owner, form: "rook")) } de ce côté a déjà bougé ({ MOVE($san) }).
    .headline = Plus jamais : { NAME($owner, form: "rook") } de ce côté a déjà bougé ({ MOVE($san) }).
obstacle-rook-captured = { CAPITAL(NAME($owner, form: "rook")) } de ce côté a été prise ({ MOVE($san) }).
    .headline = Plus jamais : { NAME($owner, form: "rook") } de ce côté a été prise ({ MOVE($san) }).
obstacle-leap-used = { CAPITAL(NAME($owner, form: "king")) } a déjà fait son unique saut ({ MOVE($san) }).
    .headline = Plus jamais : { NAME($owner, form: "king") } a déjà fait son unique saut ({ MOVE($san) }).
obstacle-king-not-home = { CAPITAL(NAME($owner, form: "king")) } n’est pas sur sa case de départ.
    .headline = Plus jamais : { NAME($owner, form: "king") } n’est pas sur sa case de départ.
obstacle-no-rook = { CAPITAL(NAME($side)) } n’ont pas de tour en { $square }.
    .headline = Plus jamais : { NAME($side) } n’ont pas de tour en { $square }.
obstacle-no-right-in-setup = Dans cette position, { NAME($side) } ont déjà perdu le droit de roquer { NAME($wing) }.
    .headline = Plus jamais : dans cette position, { NAME($side) } ont déjà perdu le droit de roquer { NAME($wing) }.
obstacle-no-leap-in-setup = Dans cette position, { NAME($side) } ont déjà perdu le droit au saut.
    .headline = Plus jamais : dans cette position, { NAME($side) } ont déjà perdu le droit au saut.

pinned-still-attacks = Une pièce clouée attaque quand même : c’est le cas { NAME($men, form: "de") }.
harmless-rook-attacked = { CAPITAL(NAME($owner, form: "rook")) } est attaquée par { $attackers }, mais seul le roi doit être en sécurité.
harmless-rook-crosses-attack = La case { $square } est attaquée par { $attackers }, mais seule la tour y passe, et c’est permis.
harmless-rook-lands-attacked = La tour arrive en { $square }, une case attaquée par { $attackers }, mais seul le roi doit être en sécurité.
harmless-earlier-check = { CAPITAL(NAME($owner, form: "king")) } était en échec { $moment }, mais un échec passé ne compte pas.

route = Le trajet du roi : { NAME($squares, list: "commas") }.
route-square = { $square } { $tone }
tone-drawn = entourée
tone-noted = marquée
tone-safe = sûre
tone-closed = exclue
tone-occupied = occupée
tone-attacked = attaquée
tone-bound = touchée

slip-into-check = Ton roi serait mis en échec par { $attackers }.
slip-cannot-go = { CAPITAL(NAME($role, form: "definite")) } en { $from } ne peut pas aller en { $to }.
slip-how-to-castle = Pour roquer, pose le roi en { $square }, ou sur sa tour.
slip-onto-rook = Pour roquer, pose le roi sur sa tour.
slip-no-castling = Le roque n’existe pas dans ces règles, et le roi ne peut pas sauter sur cette case.

turn-step-up = Avance le roi d’une case.
turn-swap = Plus tard, pose le roi sur une tour restée dans son coin.
